// Runs a class with solution(String[] keyinput, int[] board), unchanged, on judge-format stdin.
//
// `keypad-clamp stress Solution.java` has this file built in. To use it by hand, on JDK 11 or later:
//
//     keypad-clamp stress -- java samples/drivers/Driver.java Solution.java
//
// That compiles both files for every case. With no argument it runs a compiled class Solution.
// It prints the answer, and sends what the solution prints to stderr. With `--label CLASS`, or where
// the method returns something else than two whole numbers, a label comes before the value.

import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

// Streams, lambdas, patterns and + on strings would each slow the start of every case.
public class Driver {
    public static void main(String[] args) throws Throwable {
        byte[] input = new byte[1 << 12];
        int length = 0;
        for (int read; (read = System.in.read(input, length, input.length - length)) > 0; ) {
            length += read;
            if (length == input.length) input = Arrays.copyOf(input, 2 * length);
        }
        System.setIn(new ByteArrayInputStream(input, 0, length));
        List<String> keys = new ArrayList<>();
        List<Integer> board = new ArrayList<>();
        StringTokenizer words = new StringTokenizer(new String(input, 0, length), "[]\", \t\r\n");
        while (words.hasMoreTokens()) {
            String word = words.nextToken();
            if (Character.isDigit(word.charAt(0))) board.add(Integer.valueOf(word));
            else keys.add(word);
        }

        boolean labelled = args.length == 2;
        PrintStream stdout = System.out;
        System.setOut(System.err);
        String name = labelled ? args[1] : "Solution";
        Object answer = call(args.length == 1 ? Source.load(args[0]) : Class.forName(name), keys, board);
        if (answer == Missing.FUNCTION) {
            if (!labelled) throw new NoSuchMethodException("solution(String[] keyinput, int[] board)");
            stdout.println("\nsolution() cannot be called");
            System.exit(1);
        }
        String shown = answer == Missing.VALUE ? "nothing" : show(answer);
        if (labelled || !isTwoWholeNumbers(shown)) stdout.print("\nsolution() returned ");
        stdout.println(shown);
        stdout.flush();
        System.exit(0);
    }

    enum Missing { FUNCTION, VALUE }

    static Object call(Class<?> type, List<String> keys, List<Integer> board) throws Throwable {
        for (Method method : type.getDeclaredMethods()) {
            Class<?>[] takes = method.getParameterTypes();
            if (!method.getName().equals("solution") || takes.length != 2) continue;
            Object[] arguments = {as(takes[0], keys), as(takes[1], board)};
            if (arguments[0] == null || arguments[1] == null) continue;
            method.setAccessible(true);
            try {
                boolean isStatic = Modifier.isStatic(method.getModifiers());
                Object value = method.invoke(isStatic ? null : instance(type), arguments);
                return method.getReturnType() == void.class ? Missing.VALUE : value;
            } catch (InvocationTargetException wrapper) {
                throw wrapper.getCause();
            }
        }
        return Missing.FUNCTION;
    }

    static Object instance(Class<?> type) throws Exception {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> maker = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        maker.setAccessible(true);
        return isInner ? maker.newInstance(instance(outer)) : maker.newInstance();
    }

    /** The items as a list or an array of the wanted type, or else null. */
    static Object as(Class<?> type, List<?> items) {
        if (!type.isArray()) return type.isInstance(items) ? items : null;
        Object array = Array.newInstance(type.getComponentType(), items.size());
        try {
            for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
        } catch (IllegalArgumentException otherType) {
            return null;
        }
        return array;
    }

    static String show(Object value) throws Exception {
        if (value instanceof List || value instanceof Queue) value = ((Collection<?>) value).toArray();
        if (value instanceof Number) {
            Number number = (Number) value;
            boolean isWhole = number.doubleValue() == number.longValue();
            return isWhole ? Long.toString(number.longValue()) : number.toString();
        }
        if (value == null) return "null";
        if (value.getClass().getName().equals("kotlin.Pair")) {
            value = new Object[] {get(value, "getFirst"), get(value, "getSecond")};
        }
        if (!value.getClass().isArray()) return String.format("\"%s\"", value);
        StringJoiner list = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < Array.getLength(value); i++) list.add(show(Array.get(value, i)));
        return list.toString();
    }

    static Object get(Object owner, String getter) throws Exception {
        return owner.getClass().getMethod(getter).invoke(owner);
    }

    static boolean isTwoWholeNumbers(String shown) {
        return shown.matches("\\[-?[0-9]+, -?[0-9]+]");
    }

    /** Compiles in memory. It is a class apart so that other runs need not load the compiler. */
    static class Source {
        static Class<?> load(String path) throws Exception {
            String code = new String(Files.readAllBytes(Paths.get(path)), "UTF-8").replace("\uFEFF", "");
            JavaFileObject source = new SimpleJavaFileObject(
                    URI.create("Solution.java"), JavaFileObject.Kind.SOURCE) {
                public CharSequence getCharContent(boolean lenient) {
                    return code;
                }
            };
            Map<String, ByteArrayOutputStream> classes = new HashMap<>();
            JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
            JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(
                    javac.getStandardFileManager(null, null, null)) {
                public JavaFileObject getJavaFileForOutput(
                        Location place, String name, JavaFileObject.Kind kind, FileObject sibling) {
                    return new SimpleJavaFileObject(URI.create("memory"), kind) {
                        public OutputStream openOutputStream() {
                            return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                        }
                    };
                }
            };
            List<String> options = Arrays.asList("-proc:none");
            if (!javac.getTask(null, files, null, options, null, Arrays.asList(source)).call()) {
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
}
