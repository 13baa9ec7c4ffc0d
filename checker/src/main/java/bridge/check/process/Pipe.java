package bridge.check.process;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;

/** Passes objects over a standard stream. Each follows a mark, since the JVM or a solution may write there too. */
final class Pipe {

    private static final long MARK = 0xFF_00_62_72_69_64_67_65L;

    private Pipe() {
    }

    static void write(Serializable message, OutputStream out) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream objects = new ObjectOutputStream(bytes)) {
            objects.writeObject(message);
        }
        ByteBuffer frame = ByteBuffer.allocate(Long.BYTES + Integer.BYTES + bytes.size());
        out.write(frame.putLong(MARK).putInt(bytes.size()).put(bytes.toByteArray()).array());
        out.flush();
    }

    /** Throws {@link EOFException} once the other side has gone. */
    static Serializable read(InputStream in) throws IOException {
        DataInputStream data = new DataInputStream(in);
        long lastBytes = 0;
        while (lastBytes != MARK) {
            lastBytes = lastBytes << Byte.SIZE | data.readUnsignedByte();
        }
        return objectIn(data.readNBytes(data.readInt()));
    }

    private static Serializable objectIn(byte[] bytes) throws IOException {
        try (ObjectInputStream objects = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return (Serializable) objects.readObject();
        } catch (ClassNotFoundException foreign) {
            throw new IOException(foreign);
        }
    }
}
