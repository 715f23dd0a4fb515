/** Logs for the replay, in the form that log.rs reads. A program may hide any short name. */
final class KnightpathLoggerNTH_FILE {
    private static final int[] counts = new int[SITE_COUNT];
    private static final java.io.OutputStream stream =
            new java.io.FileOutputStream(java.io.FileDescriptor.err);

    static <T> T log(int site, T value, java.lang.Object... keys) {
        if (counts[site] == MAX_RECORDS) return value;
        counts[site]++;
        java.lang.StringBuilder line = new java.lang.StringBuilder("@@").append(site).append(';');
        appendNumber(line, value);
        line.append(';');
        for (java.lang.Object key : keys) {
            appendNumber(line, key);
            if (isPair(key)) line.append(key);
            line.append(',');
        }
        try {
            stream.write(line.append('\n').toString().getBytes());
        } catch (java.io.IOException closed) {
            // A program that closes the stream has no replay.
        }
        return value;
    }

    private static void appendNumber(java.lang.StringBuilder line, java.lang.Object value) {
        if (value instanceof java.lang.Number) {
            line.append(((java.lang.Number) value).longValue());
        } else if (value instanceof java.lang.Boolean) {
            line.append((java.lang.Boolean) value ? 1 : 0);
        } else if (value instanceof java.lang.Character) {
            line.append((int) (java.lang.Character) value);
        }
    }

    /** Whether its text may be the two numbers of a square. */
    private static boolean isPair(java.lang.Object key) {
        if (key instanceof java.lang.String) return ((java.lang.String) key).length() < 20;
        if (key instanceof java.util.List) return ((java.util.List<?>) key).size() == 2;
        java.lang.Class<?> parent = key == null ? null : key.getClass().getSuperclass();
        if (parent == null) return false;
        return parent.getName().equals("java.lang.Record")
                || parent.getName().equals("java.awt.geom.Point2D");
    }
}
