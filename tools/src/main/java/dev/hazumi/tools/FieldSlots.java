package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
    private static final Pattern TAG = Pattern.compile("\\$slot(\\d+)_");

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
            int slot = inherited(type.getParent(), classes, fields);
            for (FieldHolder field : own) {
                FieldHolder renamed = new FieldHolder(field.getName() + "$slot" + slot++ + "_");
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

    /** Hands out again the names that Closure gave to tagged fields, which are known to clash with nothing else. */
    static void share(Node root, Map<String, String> originalByShortName) {
        Map<String, Integer> slots =
                new TreeMap<>(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()));
        originalByShortName.forEach((name, original) -> {
            Matcher tag = TAG.matcher(original);
            if (tag.find()) {
                slots.put(name, Integer.valueOf(tag.group(1)));
            }
        });
        Queue<String> free = new ArrayDeque<>(slots.keySet());
        Map<Integer, String> names = new HashMap<>();
        slots.values().stream().distinct().sorted().forEach(slot -> names.put(slot, free.remove()));
        NodeUtil.visitPostOrder(root, node -> {
            if (node.isGetProp() && slots.containsKey(node.getString())) {
                node.setString(names.get(slots.get(node.getString())));
            }
        });
    }
}
