package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.text.Text;
import java.io.IOException;

/** Applies each rule at the stage of compilation that can judge it, and stops at the first stage with an error. */
final class Inspector {

    private static final Text ERRORS = new Text("Does not compile for Java 11", "Java 11로 컴파일되지 않습니다");
    private static final Text NO_MAIN = new Text(
            "bridge.Application has no public static void main(String[])",
            "bridge.Application에 public static void main(String[])이 없습니다");
    private static final Text NEEDS_LIBRARY = new Text(
            "Needs a library (see no-libraries): remove it, or give it with --classpath",
            "라이브러리가 필요합니다(no-libraries 참고). 지우거나 --classpath로 지정해주세요");

    private final Compilation compilation;
    private final Inspected inspected = new Inspected();
    private final Findings findings = inspected.findings();

    Inspector(Compilation compilation) {
        this.compilation = compilation;
    }

    // The rules on syntax come before the analysis, which adds constructors that nobody wrote.
    Inspected inspect() throws IOException {
        compilation.parse();
        if (compilation.errors().isEmpty()) {
            SyntaxRules.judge(compilation.nodes(), findings);
            analyze();
        }
        findings.add(Check.COMPILES, Finding.ofRule(Check.COMPILES, ERRORS, compilation.errors()));
        return inspected;
    }

    private void analyze() throws IOException {
        compilation.analyze();
        Symbols symbols = new Symbols(compilation.nodes());
        judgeLibraries(new LibraryRule(symbols, compilation.missingPackages()));
        if (compilation.errors().isEmpty()) {
            judgeSymbols(symbols);
            compilation.generate();
        }
    }

    private void judgeLibraries(LibraryRule rule) {
        findings.add(Check.NO_LIBRARIES, rule.judge());
        if (rule.blocksCompilation()) {
            findings.add(Check.COMPILES, Finding.skip(NEEDS_LIBRARY));
        }
    }

    private void judgeSymbols(Symbols symbols) {
        new SymbolRules(symbols).judge(findings);
        ProvidedClasses provided = new ProvidedClasses(symbols);
        findings.add(Check.PROVIDED_CLASSES, provided.judge());
        if (!provided.hasMain()) {
            findings.add(Check.COMPILES, Finding.fail(NO_MAIN));
        }
        symbols.classes().forEach(node -> inspected.addClass(node.element().toString(), node.file()));
    }
}
