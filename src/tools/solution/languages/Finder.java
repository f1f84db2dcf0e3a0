// `Finder METHOD FOLDER_OR_JAR` lists the classes there, each after its rank: the lower that is, the
// better its METHOD suits the judge. A class with no such method gets the rank 9.

package gridjudge_driver;

import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

public class Finder {
    static final int LACKS_IT = 9;
    static final String[] NOT_THE_USERS = {
        "gridjudge_driver/", "kotlin/", "org/jetbrains/", "org/intellij/", "META-INF/",
    };

    public static void main(String[] args) throws Exception {
        PrintStream out = new PrintStream(System.out, true, "UTF-8");
        for (String file : filesIn(new File(args[1]))) {
            if (!isTheUsersClass(file)) continue;
            String name = file.substring(0, file.lastIndexOf('.')).replace('/', '.');
            int best = LACKS_IT;
            Class<?> type = Class.forName(name, false, Finder.class.getClassLoader());
            for (Method method : args[0].equals("main") ? withInherited(type) : type.getDeclaredMethods()) {
                if (method.getName().equals(args[0])) best = Math.min(best, rank(method, type));
            }
            out.print(best);
            out.print(' ');
            out.println(name);
        }
    }

    static Method[] withInherited(Class<?> type) {
        // These are the public ones, with those that an interface brings.
        List<Method> methods = new ArrayList<>(Arrays.asList(type.getMethods()));
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            methods.addAll(Arrays.asList(owner.getDeclaredMethods()));
        }
        return methods.toArray(new Method[0]);
    }

    static int rank(Method method, Class<?> type) {
        Class<?>[] takes = method.getParameterTypes();
        if (!method.getName().equals("main")) return takes.length == 2 ? 0 : LACKS_IT;
        boolean takesStrings = takes.length == 1 && takes[0] == String[].class;
        if (!takesStrings && takes.length > 0) return LACKS_IT;
        // Only recent JDKs start any other `main` than the first.
        int modifiers = method.getModifiers();
        if (takesStrings && Modifier.isStatic(modifiers) && Modifier.isPublic(modifiers)) return 0;
        if (Modifier.isStatic(modifiers)) return 1;
        // Java has to make an object to call this one on.
        return Modifier.isAbstract(type.getModifiers()) ? LACKS_IT : 2;
    }

    static boolean isTheUsersClass(String file) {
        for (String prefix : NOT_THE_USERS) {
            if (file.startsWith(prefix)) return false;
        }
        return file.endsWith(".class");
    }

    /** The paths inside a folder or a jar, with `/` between their parts. */
    static List<String> filesIn(File root) throws Exception {
        List<String> files = new ArrayList<>();
        if (root.isFile()) {
            try (JarFile jar = new JarFile(root)) {
                for (JarEntry entry : Collections.list(jar.entries())) files.add(entry.getName());
            }
            return files;
        }
        for (File child : root.listFiles()) {
            if (child.isFile()) files.add(child.getName());
            else for (String inner : filesIn(child)) files.add(String.join("/", child.getName(), inner));
        }
        return files;
    }
}
