package bridge.check.stage;

import java.io.Serializable;

/** Scripts to be played one after another in one class loader. The outcome is that of the last. */
public final class Scenario implements Serializable {

    private static final long serialVersionUID = 1L;

    final Act act;
    final Script[] scripts;

    public Scenario(Act act, Script... scripts) {
        this.act = act;
        this.scripts = scripts.clone();
    }
}
