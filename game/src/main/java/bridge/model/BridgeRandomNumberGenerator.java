package bridge.model;

import bridge.BridgeNumberGenerator;
import camp.nextstep.edu.missionutils.Randoms;

/** Leaves each step to chance. */
public final class BridgeRandomNumberGenerator implements BridgeNumberGenerator {

    @Override
    public int generate() {
        return Randoms.pickNumberInRange(0, 1);
    }
}
