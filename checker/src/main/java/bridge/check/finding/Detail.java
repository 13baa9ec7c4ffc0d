package bridge.check.finding;

import bridge.text.Text;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One line of evidence. Its kind says what it is, so nothing need read its words. */
public final class Detail implements Serializable {
    private static final long serialVersionUID = 1L;

    /** Each has its label, whose first character tells what should be there (-) from what should not (+, !). */
    public enum Kind {
        PLAIN("{0}", "{0}"),
        UNLABELLED("            {0}", "            {0}"),
        /** A line that only the whole evidence has. */
        FOLDED("            {0}", "            {0}"),
        /** What the brief evidence has in place of folded lines. */
        FOLD("            {0}", "            {0}"),
        RULE("  rule      {0}", "  규칙      {0}"),
        PATCH("  patch     {0}", "  패치      {0}"),
        ADDED("+           {0}", "+           {0}"),
        REMOVED("-           {0}", "-           {0}"),
        GAME("  game      {0}", "  게임      {0}"),
        TYPED("> typed     {0}", "> 입력      {0}"),
        MISSING("- missing   {0}", "- 누락      {0}"),
        EXTRA("+ extra     {0}", "+ 불필요    {0}"),
        EXPECTED("- expected  {0}", "- 기대 출력 {0}"),
        PRINTED("+ printed   {0}", "+ 실제 출력 {0}"),
        ENDING("! ending    {0}", "! 결과      {0}"),
        TEST("  test      {0}", "  테스트    {0}"),
        JDK("  ran on    {0}", "  실행 JDK  {0}"),
        RESULT("! result    {0}", "! 결과      {0}"),
        AT("  at        {0}", "  위치      {0}"),
        READ_AT("  read at   {0}", "  입력 위치 {0}"),
        CAUSE("  cause     {0}", "  원인      {0}"),
        ALSO_CHANGE("  change    {0}", "  함께 수정 {0}"),
        HINT("  hint      {0}", "  힌트      {0}"),
        ALSO_FAILS("  also      {0}", "  함께 실패 {0}");

        private final Text label;

        Kind(String english, String korean) {
            this.label = new Text(english, korean);
        }

        public Detail of(Text text) {
            return new Detail(this, text, null);
        }

        public Detail of(Location place) {
            return new Detail(this, place.described(), place);
        }
    }

    private final Kind kind;
    private final Text text;
    private final Location place;

    private Detail(Kind kind, Text text, Location place) {
        this.kind = kind;
        this.text = text;
        this.place = place;
    }

    public boolean is(Kind... kinds) {
        return List.of(kinds).contains(kind);
    }

    public Optional<Location> place() {
        return Optional.ofNullable(place);
    }

    public static List<Text> linesOf(List<Detail> details) {
        return details.stream().map(Detail::line).collect(Collectors.toList());
    }

    /** Returns the line without its label. */
    public Text text() {
        return text;
    }

    public Text line() {
        return kind.label.with(text);
    }
}
