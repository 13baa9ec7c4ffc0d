package bridge.check.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.games.PlayedGames;
import bridge.check.recording.Recordings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecoveryProofTest {
    /** The lines of a reply are joined by slashes, and ? stands for the question. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"[ERROR] a/힘내세요/? # [ERROR] b/힘내세요/? # true",
        "[ERROR] a/힘내세요/? # [ERROR] a/? # false", "[ERROR] a/다시 입력해 주세요./? # [ERROR] a/? # false",
        "[ERROR] a/? # [ERROR] a # false", "[ERROR] a/다시 입력해 주세요./? # [ERROR] a/다시 입력해 주세요. # false",
        "[ERROR] a # [ERROR] a/? # true", "[ERROR] a/[ERROR] b/? # [ERROR] a/? # false",
        "[ERROR] a/null/? # [ERROR] a/? # true", "힘내세요/? # [ERROR] a # true"})
    void aValueThatRecoveredKeepsItsOtherLinesAndItsQuestion(String before, String after, boolean holds) {
        assertThat(new RecoveryProof(replying(before), replying(after)).holds()).isEqualTo(holds);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"최종 게임 결과/a # 최종 게임 결과/[ERROR] a/? # false",
        "a # [ERROR] a/게임 성공 여부: 실패/? # false", "a # [ERROR] a/총 시도한 횟수: 1 # false",
        "a # [ERROR] 재시도 여부는 R, Q입니다/? # true", "최종 게임 결과/a # 최종 게임 결과/a # true",
        "최종 게임 결과/[ERROR] a/? # 최종 게임 결과/[ERROR] a/? # true"})
    void aValueThatNewlyRecoversGetsNoLineOfTheResult(String before, String after, boolean holds) {
        assertThat(new RecoveryProof(replying(before), replying(after)).holds()).isEqualTo(holds);
    }

    private static PlayedGames replying(String reply) {
        return new PlayedGames(new Recordings((printed, script, typed) -> script.isBad(typed - 1)
                ? reply.replace('/', '\n').replace("?", printed.replaceFirst(".*\n", "").strip()) + "\n"
                : printed)::of);
    }
}
