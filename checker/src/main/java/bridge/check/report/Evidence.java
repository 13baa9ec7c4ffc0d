package bridge.check.report;

import bridge.check.result.Finding;
import bridge.check.result.Location;
import bridge.text.Language;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The lines under a finding's message: its details, the places that they do not cite, and its hints. */
final class Evidence {

    private static final int MOST_PLACES = 10;
    private static final Text HINT = new Text("  hint      {0}", "  힌트      {0}");
    private static final Text MORE = new Text("... and {0} more (--explain lists all)", "... 외 {0}곳(전체는 --explain)");

    private Evidence() {
    }

    static List<Text> brief(Finding finding) {
        return lines(finding, MOST_PLACES);
    }

    static List<Text> whole(Finding finding) {
        return lines(finding, Integer.MAX_VALUE);
    }

    static List<Text> hints(Finding finding) {
        return finding.hints().stream().map(HINT::with).collect(Collectors.toList());
    }

    private static List<Text> lines(Finding finding, int mostPlaces) {
        List<Text> lines = new ArrayList<>(finding.details());
        List<Text> places = uncitedPlaces(finding);
        places.stream().limit(mostPlaces).forEach(place -> lines.add(Text.literal("  {0}").with(place)));
        if (places.size() > mostPlaces) {
            lines.add(Text.literal("  {0}").with(MORE.with(places.size() - mostPlaces)));
        }
        lines.addAll(hints(finding));
        return lines;
    }

    private static List<Text> uncitedPlaces(Finding finding) {
        String details = Text.join("\n", finding.details()).in(Language.ENGLISH);
        return finding.locations().stream().map(Location::described)
                .filter(place -> !details.contains(place.in(Language.ENGLISH)))
                .collect(Collectors.toList());
    }
}
