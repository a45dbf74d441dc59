import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StreamTokenizer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The harness for Java; languages.h has the contract. It also starts a program's main. Each
 * instance is a fresh set of the user's classes. It uses no lambda, to start quickly.
 */
final class Harness extends ClassLoader {
    /**
     * The entry's class or "", and then each class's name and bytes. A name may not suit a file.
     */
    static final String BUNDLE = "classes.bin";

    private final Map<String, byte[]> classes;

    Harness(Map<String, byte[]> classes) {
        super(ClassLoader.getSystemClassLoader().getParent());
        this.classes = classes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** Since Java 25, whose class files have this version, main needs no parameter. */
    private static final boolean TAKES_BARE_MAIN =
        Double.parseDouble(System.getProperty("java.class.version")) >= 69;

    /** The class's own "main" or "solution", or null. */
    static Method entryOf(Class<?> owner, String name) {
        boolean isMain = name.equals("main");
        Class<?>[] wanted =
            isMain ? new Class<?>[] {String[].class} : new Class<?>[] {int[].class, int[][].class};
        Method entry = null;
        for (Method method : owner.getDeclaredMethods()) {
            boolean isBare = isMain && TAKES_BARE_MAIN && method.getParameterCount() == 0;
            if (method.getName().equals(name) && !Modifier.isAbstract(method.getModifiers()) &&
                (Arrays.equals(method.getParameterTypes(), wanted) || (isBare && entry == null))) {
                method.setAccessible(true);
                entry = method;
            }
        }
        return entry;
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass())
                                             : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(create(type.getEnclosingClass()))
                       : constructor.newInstance();
    }

    private Object call(String owner, String name, Object... arguments) throws Throwable {
        Class<?> type = loadClass(owner);
        Method entry = entryOf(type, name);
        try {
            return entry.invoke(Modifier.isStatic(entry.getModifiers()) ? null : create(type),
                                Arrays.copyOf(arguments, entry.getParameterCount()));
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    private static int[] read(StreamTokenizer cases, int count) throws IOException {
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            cases.nextToken();
            numbers[i] = (int)cases.nval;
        }
        return numbers;
    }

    private static void answer(Map<String, byte[]> classes, String owner) throws Throwable {
        StreamTokenizer cases = new StreamTokenizer(new FileReader("/proc/self/fd/3"));
        PrintStream answers = new PrintStream(new FileOutputStream("/proc/self/fd/4"), true);
        if (owner.isEmpty()) {
            answers.print("no solution");
        }
        while (cases.nextToken() != StreamTokenizer.TT_EOF) {
            int[] info = read(cases, (int)cases.nval);
            int[][] edges = new int[info.length - 1][];
            for (int i = 0; i < edges.length; i++) {
                edges[i] = read(cases, 2);
            }
            answers.println(new Harness(classes).call(owner, "solution", info, edges));
        }
        // Waits for no thread that the solution started.
        System.exit(0);
    }

    /** Takes the bundle's folder, and "main" or "solution". */
    public static void main(String[] arguments) throws Throwable {
        Map<String, byte[]> classes = new HashMap<>();
        String owner;
        String path = arguments[0] + "/" + BUNDLE;
        try (DataInputStream bundle = new DataInputStream(new FileInputStream(path))) {
            owner = bundle.readUTF();
            while (bundle.available() > 0) {
                String name = bundle.readUTF();
                classes.put(name, new byte[bundle.readInt()]);
                bundle.readFully(classes.get(name));
            }
        }
        if (arguments[1].equals("main")) {
            new Harness(classes).call(owner, "main", (Object) new String[0]);
        } else {
            answer(classes, owner);
        }
    }
}
