package knightpath;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;

/** Runs the main class that its argument names once for each request, as mod.rs describes. */
public final class Server {
    /** A class that uses one of these could reach our streams, or leave something for the next run. */
    private static final String[] REFUSED = {
        "java/lang/Runtime", "java/lang/IO", "java/lang/ProcessBuilder", "java/io/FileDescriptor",
        "/dev/stdin", "/dev/stdout", "forName", "setAccessible", "setDefault",
        "setDefaultUncaughtExceptionHandler",
    };
    /** How long a thread may take to unwind after an exit. */
    private static final long MAX_UNWINDING_NANOSECONDS = 200_000_000;

    private static final ThreadGroup THREADS = new ThreadGroup("program") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            if (hasExited) {
                return;
            } else if (thrown instanceof LinkageError && !(thrown instanceof ExceptionInInitializerError)) {
                giveUp();
            }
            super.uncaughtException(thread, thrown);
        }
    };

    private static volatile boolean hasExited;
    private static volatile long timeOfExit;
    private static volatile int exitCode;

    private Server() {}

    public static void main(String[] words) throws IOException, InterruptedException {
        DataInputStream requests = new DataInputStream(System.in);
        while (true) {
            System.err.print("\0" + exitCode + " 0 0\0\n");
            System.err.flush();
            byte[] input = new byte[requests.readInt()];
            int variant = requests.readInt();
            requests.readFully(input);
            run(words[0], variant < 0 ? new String[0] : new String[] {Integer.toString(variant)}, input);
        }
    }

    private static void run(String mainClass, String[] arguments, byte[] input)
            throws IOException, InterruptedException {
        hasExited = false;
        exitCode = 0;
        Calls.in = new BufferedInputStream(new ByteArrayInputStream(input));
        Calls.out = stream(FileDescriptor.out);
        Calls.err = stream(FileDescriptor.err);
        new Thread(THREADS, () -> callMain(mainClass, arguments), "main").start();
        Thread[] alive = new Thread[1];
        while (THREADS.enumerate(alive) > 0) {
            // A real JVM would kill such a thread, and we cannot.
            if (alive[0].isDaemon() || hasExited && System.nanoTime() - timeOfExit > MAX_UNWINDING_NANOSECONDS) {
                giveUp();
            }
            alive[0].join(10);
        }
    }

    private static void callMain(String mainClass, String[] arguments) {
        try {
            Method main = new Loader().loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException wrapped) {
            fail(wrapped.getCause());
        } catch (ReflectiveOperationException | RuntimeException unusualMain) {
            giveUp();
        } catch (Error inAnInitializer) {
            fail(inAnInitializer);
        }
    }

    private static void fail(Throwable thrown) {
        THREADS.uncaughtException(Thread.currentThread(), thrown);
        if (!hasExited) {
            exitCode = 1;
        }
    }

    private static void giveUp() {
        Runtime.getRuntime().halt(1);
    }

    /** It is buffered as the real one is, and leaves the file open. */
    private static PrintStream stream(FileDescriptor descriptor) throws IOException {
        OutputStream file = new FileOutputStream(descriptor) {
            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                if (!hasExited) {
                    super.write(bytes, start, length);
                }
            }

            @Override
            public void close() {}
        };
        return new PrintStream(new BufferedOutputStream(file), true, "UTF-8");
    }

    /** Each run has its own classes, and so its own static fields. */
    private static final class Loader extends ClassLoader {
        Loader() {
            super(getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Calls.class.getName())) {
                return Calls.class;
            }
            String text;
            try {
                String folder = System.getProperty("java.class.path");
                byte[] file = Files.readAllBytes(Paths.get(folder, name.replace('.', '/').concat(".class")));
                text = new String(file, StandardCharsets.ISO_8859_1);
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
            for (String refused : REFUSED) {
                if (text.contains(constant(refused))) {
                    giveUp();
                }
            }
            text = text.replace(constant("java/lang/System"), constant("knightpath/Server$Calls"));
            byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
            return defineClass(name, bytes, 0, bytes.length);
        }

        /** A short text as a class file has it: a tag, its length in two bytes, and itself. */
        private static String constant(String text) {
            return new StringBuilder("\1\0").append((char) text.length()).append(text).toString();
        }
    }

    /** What the program has in place of System. Any other member is a LinkageError. */
    public static final class Calls {
        public static volatile InputStream in;
        public static volatile PrintStream out;
        public static volatile PrintStream err;

        private Calls() {}

        /** The error unwinds the thread, and nothing that it prints on the way is kept. */
        public static synchronized void exit(int code) {
            if (!hasExited) {
                exitCode = code & 0xff;
                timeOfExit = System.nanoTime();
                hasExited = true;
            }
            throw new Error("exit");
        }

        public static void setIn(InputStream stream) {
            in = stream;
        }

        public static void arraycopy(Object from, int start, Object to, int place, int length) {
            System.arraycopy(from, start, to, place, length);
        }

        public static long currentTimeMillis() {
            return System.currentTimeMillis();
        }

        public static long nanoTime() {
            return System.nanoTime();
        }

        public static String lineSeparator() {
            return System.lineSeparator();
        }

        public static String getProperty(String name) {
            return System.getProperty(name);
        }
    }
}
