// Runs a class Solution with solution(String[] keyinput, int[] board), unchanged, on judge-format
// stdin. Needs JDK 11 or later.
//
//     keypad-clamp stress -- java samples/drivers/Driver.java Solution.java
//
// That compiles both files for every case. Compiling them once is many times faster:
//
//     javac -d classes samples/drivers/Driver.java Solution.java
//     keypad-clamp stress -- java -cp classes Driver

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import javax.tools.*;

public class Driver {
    public static void main(String[] args) throws Exception {
        String input = new String(System.in.readAllBytes());
        String[] keyinput = find("[a-z]+", input);
        int[] board = Arrays.stream(find("[0-9]+", input)).mapToInt(Integer::parseInt).toArray();

        // The judge looks only at the return value, so whatever the solution prints goes to stderr.
        PrintStream stdout = System.out;
        System.setOut(System.err);
        Class<?> type = args.length == 0 ? Class.forName("Solution") : compile(args[0]);
        var constructor = type.getDeclaredConstructor();
        var method = type.getDeclaredMethod("solution", String[].class, int[].class);
        constructor.setAccessible(true);
        method.setAccessible(true);
        try {
            Object answer = method.invoke(constructor.newInstance(), keyinput, board);
            stdout.println(Arrays.deepToString(new Object[] {answer}).replaceAll("^.|.$", ""));
        } catch (InvocationTargetException wrapper) {
            // A report shows only the end of stderr, so leave out the driver's own frames.
            System.err.println(wrapper.getCause());
            Arrays.stream(wrapper.getCause().getStackTrace())
                    .filter(frame -> frame.getClassName().startsWith("Solution"))
                    .limit(5)
                    .forEach(frame -> System.err.println("    at " + frame));
            System.exit(1);
        }
    }

    static String[] find(String pattern, String text) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        return matcher.results().map(MatchResult::group).toArray(String[]::new);
    }

    /** Compiles in memory, so that a run that is killed leaves no file behind. */
    static Class<?> compile(String path) throws Exception {
        String code = new String(Files.readAllBytes(Path.of(path)), "UTF-8").replace("\uFEFF", "");
        var source = new SimpleJavaFileObject(URI.create("Solution.java"), JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean lenient) {
                return code;
            }
        };
        var classes = new HashMap<String, ByteArrayOutputStream>();
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        var files = new ForwardingJavaFileManager<>(javac.getStandardFileManager(null, null, null)) {
            public JavaFileObject getJavaFileForOutput(
                    Location place, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory"), kind) {
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        if (!javac.getTask(null, files, null, List.of("-proc:none"), null, List.of(source)).call()) {
            System.exit(1);
        }
        // With no parent, a stale Solution.class in the current folder cannot win.
        return new ClassLoader(null) {
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) {
                    throw new ClassNotFoundException(name);
                }
                byte[] bytes = classes.get(name).toByteArray();
                return defineClass(name, bytes, 0, bytes.length);
            }
        }.loadClass("Solution");
    }
}
