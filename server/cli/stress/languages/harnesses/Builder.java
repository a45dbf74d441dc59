import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles a file, whatever its package and its classes are called, into Harness's bundle. */
final class Builder extends ForwardingJavaFileManager<JavaFileManager> {
    private static final PrintWriter ERRORS =
        new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true);

    private final Map<String, byte[]> classes = new TreeMap<>();

    private Builder(JavaCompiler compiler) {
        super(compiler.getStandardFileManager(null, null, null));
    }

    private static final class Source extends SimpleJavaFileObject {
        Source(String path) {
            super(URI.create(path), Kind.SOURCE);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
            return new String(Files.readAllBytes(Paths.get(getName())), StandardCharsets.UTF_8);
        }

        @Override
        public boolean isNameCompatible(String className, Kind wanted) {
            return !className.endsWith("-info");
        }
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location place, String name,
                                               JavaFileObject.Kind kind, FileObject sibling) {
        OutputStream bytes = new ByteArrayOutputStream() {
            @Override
            public void close() {
                classes.put(name, toByteArray());
            }
        };
        return new SimpleJavaFileObject(URI.create("class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return bytes;
            }
        };
    }

    /** Of several, the class that the judge would take, or else the file's public one. */
    private String ownerOf(String entry) throws ClassNotFoundException {
        Harness loader = new Harness(classes);
        List<Class<?>> owners = new ArrayList<>();
        for (String name : classes.keySet()) {
            owners.add(loader.loadClass(name));
        }
        return owners.stream()
            .filter(owner -> Harness.entryOf(owner, entry) != null)
            .min(Comparator.comparing((Class<?> c) -> !c.getSimpleName().equalsIgnoreCase(entry))
                     .thenComparing(c -> !Modifier.isPublic(c.getModifiers())))
            .map(Class::getName)
            .orElse("");
    }

    private void writeBundle(String owner) throws IOException {
        try (DataOutputStream bundle = new DataOutputStream(new FileOutputStream(Harness.BUNDLE))) {
            bundle.writeUTF(owner);
            for (Map.Entry<String, byte[]> one : classes.entrySet()) {
                bundle.writeUTF(one.getKey());
                bundle.writeInt(one.getValue().length);
                bundle.write(one.getValue());
            }
        }
    }

    /** Takes the file's path, and "main" or "solution". */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            ERRORS.println("The java on PATH has no compiler. Put the JDK's before it.");
            System.exit(1);
        }
        Builder builder = new Builder(compiler);
        // Inline concatenation spares each start the set-up of method handles.
        List<String> options = Arrays.asList("-nowarn", "-proc:none", "-Xmaxerrs", "1",
                                             "-XDstringConcat=inline", "-classpath", "none");
        List<Source> sources = Arrays.asList(new Source(arguments[0]));
        if (!compiler.getTask(ERRORS, builder, null, options, null, sources).call()) {
            System.exit(1);
        }
        String owner = builder.ownerOf(arguments[1]);
        if (owner.isEmpty() && arguments[1].equals("main")) {
            ERRORS.println("No class has a main(String[] args). One without it needs JDK 25.");
            System.exit(1);
        }
        builder.writeBundle(owner);
    }
}
