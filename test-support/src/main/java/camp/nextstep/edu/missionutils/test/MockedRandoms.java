package camp.nextstep.edu.missionutils.test;

import static org.mockito.Mockito.RETURNS_DEFAULTS;
import static org.mockito.Mockito.mockStatic;

import camp.nextstep.edu.missionutils.Randoms;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import org.mockito.MockedStatic;
import org.mockito.invocation.InvocationOnMock;

/** A test during which Mockito answers for one method of {@code Randoms}. */
final class MockedRandoms implements Executable {

    private final String method;
    private final Supplier<?> answers;
    private final Executable test;

    MockedRandoms(String method, Supplier<?> answers, Executable test) {
        this.method = method;
        this.answers = answers;
        this.test = test;
    }

    @Override
    public void execute() throws Throwable {
        MockedStatic<Randoms> mock = mockStatic(Randoms.class, this::answer);
        try (mock) {
            test.execute();
        }
    }

    private Object answer(InvocationOnMock call) throws Throwable {
        if (call.getMethod().getName().equals(method)) {
            return answers.get();
        }
        return RETURNS_DEFAULTS.answer(call);
    }
}
