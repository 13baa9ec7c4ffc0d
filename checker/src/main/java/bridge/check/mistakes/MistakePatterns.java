package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import java.util.List;
import java.util.stream.Collectors;

/** Every kind of mistake that is looked for. */
public final class MistakePatterns {

    private static final int MOST_OF_A_KIND = 500;
    static final List<MistakePattern> ALL = List.of(new StringsByIdentity(), new AlwaysTrue(),
            new DroppedAnswer(), new OtherCatch(), new ThrowingLookup(), new NullLookup(), new BareConversion(),
            new LoosePattern(), new UnthrownException(), new SwallowingCatch(), new SilentCatch(),
            new ReadWithoutLoop(), new Redraw(), new PrintedException(), new MissingValidation(),
            new MisspeltLiteral(), new StrayPrint(), new ChangedValue(), new UnflushedWrite(),
            new NeverTrue(), new OffByOne(), new LateTry(), new WordlessRefusal(), new BroadCatch(), new PartOfAText());

    private MistakePatterns() {
    }

    public static List<Suspect> suspectsIn(CompiledSource source) {
        return ALL.stream().flatMap(kind -> suspectsOf(kind, source).stream()).collect(Collectors.toList());
    }

    // Code that one pattern cannot read costs only the repairs of that kind. With assertions on, it is a bug.
    private static List<Suspect> suspectsOf(MistakePattern kind, CompiledSource source) {
        try {
            return kind.findIn(source).limit(MOST_OF_A_KIND).collect(Collectors.toList());
        } catch (RuntimeException unread) {
            assert false : unread;
            return List.of();
        }
    }
}
