package bridge.check.report;

import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;

/** The lines under a finding's message: its details, the places that they do not cite, and its hints. */
final class EvidenceLines {

    private static final int MOST_PLACES = 10;
    private static final Text MORE = new Text(
            "  ... and {0} more (--explain lists all)",
            "  ... 외 {0}곳(전체는 --explain)");

    private EvidenceLines() {
    }

    static List<Detail> brief(Finding finding) {
        return lines(finding, MOST_PLACES);
    }

    static List<Detail> whole(Finding finding) {
        return lines(finding, Integer.MAX_VALUE);
    }

    private static List<Detail> lines(Finding finding, int mostPlaces) {
        List<Detail> lines = new ArrayList<>(finding.evidence());
        List<Location> places = new ArrayList<>(finding.locations());
        lines.forEach(detail -> detail.place().ifPresent(places::remove));
        places.stream().limit(mostPlaces)
                .forEach(place -> lines.add(Detail.Kind.PLAIN.of(Text.literal("  {0}").with(place.described()))));
        if (places.size() > mostPlaces) {
            lines.add(Detail.Kind.PLAIN.of(MORE.with(places.size() - mostPlaces)));
        }
        finding.hints().forEach(hint -> lines.add(Detail.Kind.HINT.of(hint)));
        return lines;
    }
}
