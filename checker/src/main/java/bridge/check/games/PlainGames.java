package bridge.check.games;

import bridge.check.recording.Script;
import java.util.List;

/** The simplest games. */
public final class PlainGames {

    public static final Script WIN = Script.on("UDD").length().keys("UDD");
    public static final Script QUIT = Script.on("UDD").length().keys("UU Q");
    public static final Script WIN_AFTER_RETRY = Script.on("UDD").length().keys("UU R UDD");
    public static final List<Script> WITH_RETRIES = List.of(Script.on("UDDU").length().keys("UU R UDU R D R UDDU"),
            Script.on("UDDU").length().keys("UU R UDU Q"));

    private PlainGames() {
    }
}
