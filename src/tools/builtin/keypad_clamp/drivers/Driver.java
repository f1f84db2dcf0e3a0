// Calls solution() in the named class with the arguments on stdin, for `keypad-clamp stress FILE`.

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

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

        PrintStream stdout = System.out;
        System.setOut(System.err);
        Object answer = call(Class.forName(args[0]), keys, board);
        if (answer == Missing.FUNCTION) {
            stdout.println("\nsolution() cannot be called");
            System.exit(1);
        }
        String shown = answer == Missing.VALUE ? "nothing" : show(answer);
        stdout.print("\nsolution() returned ");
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
}
