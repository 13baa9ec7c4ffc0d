package bridge.check.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import javax.tools.SimpleJavaFileObject;

/** Hands a decoded file to the compiler, whose own reading allows only one encoding for all files. */
final class SourceInMemory extends SimpleJavaFileObject {

    private final SourceFile source;

    SourceInMemory(SourceFile source) {
        super(URI.create("source:/" + URLEncoder.encode(source.path, UTF_8)), Kind.SOURCE);
        this.source = source;
    }

    @Override
    public String getName() {
        return source.path;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source.text;
    }
}
