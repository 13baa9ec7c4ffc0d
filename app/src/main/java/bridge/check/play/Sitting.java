package bridge.check.play;

import bridge.check.child.ChildJvm;
import bridge.check.child.Deadline;
import bridge.check.stage.Act;
import bridge.check.stage.Ending;
import bridge.check.stage.Outcome;
import bridge.check.stage.Performance;
import bridge.check.stage.Program;
import bridge.check.stage.Scenario;
import bridge.check.stage.Script;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays scripts to one solution in a child JVM, within the time that the solution has left. */
public final class Sitting {

    /** The caps of the JVM that runs a solution. */
    public static final List<String> LIMITS = List.of("-Xmx128m", "-XX:MaxMetaspaceSize=128m");

    private static final Duration TIME_TO_REPLY = Duration.ofSeconds(2);

    private final ChildJvm jvm;
    private final Program program;
    private final Deadline deadline;
    private final Map<String, Game> played = new LinkedHashMap<>();

    public Sitting(ChildJvm jvm, Program program, Deadline deadline) {
        this.jvm = jvm;
        this.program = program;
        this.deadline = deadline;
    }

    /** Plays a script, once: several checks use the same games. */
    Game play(Script script) {
        return played.computeIfAbsent(script.toString(), key -> new Game(script, run(new Scenario(Act.MAIN, script))));
    }

    List<Game> played() {
        return List.copyOf(played.values());
    }

    Outcome run(Scenario scenario) {
        if (deadline.hasPassed()) {
            return new Outcome(Ending.OUT_OF_TIME);
        }
        Outcome outcome = ask(new Performance(program, scenario, deadline.left()));
        if (!outcome.leavesJvmUsable()) {
            jvm.close();
        }
        return outcome;
    }

    private Outcome ask(Performance performance) {
        Optional<Outcome> outcome =
                jvm.run(performance, Outcome.class, Deadline.after(deadline.left().plus(TIME_TO_REPLY)));
        if (outcome.isEmpty() && deadline.hasPassed()) {
            return new Outcome(Ending.OUT_OF_TIME);
        }
        return outcome.orElse(new Outcome(Ending.DIED));
    }
}
