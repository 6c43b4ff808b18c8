package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.ListableClassHolderSource;
import org.teavm.model.MethodHolder;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.PutFieldInstruction;

/**
 * Lets the nth field of every class have the same short name, which compresses far better than a name for each. The
 * position is written into a field's name before TeaVM prints it, and read back after Closure has dropped what is unused.
 */
final class FieldSlots {
    private static final int LETTERS = 26;
    private static final Pattern TAG = Pattern.compile("\\$slot(\\d+)_(\\w*)");

    private FieldSlots() {}

    static void tag(ListableClassHolderSource classes) {
        Map<FieldReference, FieldReference> tagged = new HashMap<>();
        Map<String, List<FieldHolder>> fields = new HashMap<>();
        // The class library's fields are left alone, because TeaVM's hand-written parts name them.
        classes.getClassNames().stream()
                .filter(name -> name.startsWith("dev.hazumi."))
                .forEach(name -> fields.put(
                        name,
                        classes.get(name).getFields().stream()
                                .filter(field -> !field.hasModifier(ElementModifier.STATIC))
                                .toList()));
        fields.forEach((name, own) -> {
            ClassHolder type = classes.get(name);
            String lineage = "";
            for (String above = name;
                    fields.containsKey(above);
                    above = classes.get(above).getParent()) {
                lineage = above.substring(above.lastIndexOf('.') + 1).replace('$', '_') + "_" + lineage;
            }
            int slot = inherited(type.getParent(), classes, fields);
            for (FieldHolder field : own) {
                FieldHolder renamed = new FieldHolder(field.getName() + "$slot" + slot++ + "_" + lineage + "$");
                renamed.setType(field.getType());
                tagged.put(field.getReference(), new FieldReference(name, renamed.getName()));
                type.removeField(field);
                // A final field is always assigned, so it stays out of those that a new object first sets to zero.
                if (!field.hasModifier(ElementModifier.FINAL)) {
                    type.addField(renamed);
                }
            }
        });
        classes.getClassNames()
                .forEach(name -> classes.get(name).getMethods().forEach(method -> retarget(method, tagged)));
    }

    private static int inherited(
            @Nullable String parent, ListableClassHolderSource classes, Map<String, List<FieldHolder>> fields) {
        List<FieldHolder> own = fields.get(parent);
        return own == null ? 0 : own.size() + inherited(classes.get(parent).getParent(), classes, fields);
    }

    private static void retarget(MethodHolder method, Map<FieldReference, FieldReference> tagged) {
        if (method.getProgram() == null) {
            return;
        }
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof GetFieldInstruction get) {
                    get.setField(tagged.getOrDefault(get.getField(), get.getField()));
                } else if (instruction instanceof PutFieldInstruction put) {
                    put.setField(tagged.getOrDefault(put.getField(), put.getField()));
                }
            }
        }
    }

    /** Names fields a, b, c by their positions. Closure keeps these names free. */
    static void share(Node root, Map<String, String> originalByShortName) {
        NodeUtil.visitPostOrder(root, node -> {
            Matcher tag = TAG.matcher(node.isGetProp() ? originalByShortName.getOrDefault(node.getString(), "") : "");
            if (tag.find()) {
                int slot = Integer.parseInt(tag.group(1));
                node.setString(name(slot));
            }
        });
    }

    /**
     * The classes from the topmost down to the one that declares a field, or nothing for any other property. Two
     * properties can be on one object only if the lineage of one starts with that of the other.
     */
    static String lineage(String property) {
        Matcher tag = TAG.matcher(property);
        return tag.find() ? tag.group(2) : "";
    }

    static boolean isField(String property) {
        return property.contains("$slot");
    }

    /** The names that {@link #share} may give, as externs. */
    static String externs() {
        return IntStream.range(0, 4 * LETTERS)
                .mapToObj(slot -> "host$." + name(slot) + ";")
                .collect(Collectors.joining());
    }

    private static String name(int index) {
        return (char) ('a' + index % LETTERS) + (index < LETTERS ? "" : "" + index / LETTERS);
    }
}
