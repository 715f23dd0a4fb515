package knightpath;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Prints those of the named classes that the JVM could start. None of their code is run. */
public final class MainClass {
    private MainClass() {}

    public static void main(String[] names) throws ClassNotFoundException {
        for (String name : names) {
            Class<?> type = Class.forName(name, false, ClassLoader.getSystemClassLoader());
            if (canStart(type)) {
                System.out.println("main " + name);
            }
        }
    }

    private static boolean canStart(Class<?> type) {
        // From Java 25 on, `main` need not be public or static, nor take arguments.
        boolean isLenient = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;
        for (Method method : isLenient ? type.getDeclaredMethods() : type.getMethods()) {
            boolean isClassic = Modifier.isStatic(method.getModifiers())
                    && Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
            if (method.getName().equals("main") && (isLenient || isClassic)) {
                return true;
            }
        }
        return false;
    }
}
