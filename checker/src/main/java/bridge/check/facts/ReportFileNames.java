package bridge.check.facts;

import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.check.javac.CompiledSource;
import bridge.check.javac.TestMethods;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;

/** Finds the test classes for which Gradle 7.4.2 cannot write its report, since the file's name would be too long. */
final class ReportFileNames {
    private static final int LONGEST_NAME = 255;
    private static final Text TOO_LONG = new Text(
            "A test class has too long a name for Gradle's report file, which scores zero",
            "테스트 클래스의 이름이 너무 길어 Gradle이 결과 파일을 만들지 못하므로 0점입니다");
    private static final Text SHORTEN = new Text(
            "Shorten the test class's name, and put the sentence in @DisplayName. In Gradle's file name a Korean"
                    + " syllable"
                    + " takes 5 of 255 characters, and the classes around a nested one count too.",
            "테스트 클래스의 이름을 줄이고 설명은 @DisplayName에 적어주세요. Gradle의 결과 파일 이름은 255자까지인데"
                    + " 한글은 한 글자가 5자를 차지하고, 바깥 클래스의 이름도 함께 들어갑니다.");

    private ReportFileNames() {
    }

    static Optional<Finding> faultIn(CompiledSource source) {
        List<Location> places = new TestMethods(source).reportedClasses()
                .filter(type -> fileOf(type.element()).length() > LONGEST_NAME).map(TestMethods::lineOfTheName)
                .collect(Collectors.toList());
        if (places.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Finding.failAt(TOO_LONG, places).withLastHint(SHORTEN).scoringZero());
    }

    private static String fileOf(Element type) {
        return Pattern.compile("[^\\w.$-]").matcher("TEST-" + type + ".xml")
                .replaceAll(sign -> "#" + Integer.toHexString(sign.group().charAt(0)));
    }
}
