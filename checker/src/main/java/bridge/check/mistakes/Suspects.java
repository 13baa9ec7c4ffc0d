package bridge.check.mistakes;

import bridge.check.finding.Location;
import bridge.check.solution.Edit;
import bridge.check.solution.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The suspects of one solution. */
public final class Suspects {

    private final List<SourceFile> files;
    private final List<Suspect> all;

    public Suspects(List<SourceFile> files, List<Suspect> all) {
        this.files = files;
        this.all = all;
    }

    public List<Suspect> of(Class<? extends MistakePattern> kind) {
        return all.stream().filter(suspect -> suspect.kind == kind).collect(Collectors.toList());
    }

    /** Returns those that hold a place or one of its callers, from the inside out. */
    public Stream<Suspect> along(Optional<Location> place, Class<? extends MistakePattern> kind) {
        List<Suspect> suspects = of(kind);
        return place.stream().flatMap(Location::withCallers)
                .flatMap(frame -> suspects.stream().filter(suspect -> suspect.covers(frame))).distinct();
    }

    /** Returns the files to compile anew for a repair. A changed constant is copied into every class that uses it. */
    public List<SourceFile> repairing(List<Suspect> repaired) {
        boolean changesAConstant = repaired.stream().anyMatch(each -> each.kind == SeparatorInClass.class);
        return files.stream().filter(file -> changesAConstant || !editsOf(file, repaired).isEmpty())
                .map(file -> file.with(editsOf(file, repaired))).collect(Collectors.toList());
    }

    private static List<Edit> editsOf(SourceFile file, List<Suspect> repaired) {
        return repaired.stream().filter(suspect -> suspect.place.file().equals(file.path))
                .flatMap(suspect -> Stream.of(suspect.repair)).collect(Collectors.toList());
    }
}
