package dev.hazumi.tools;

import java.util.Arrays;
import java.util.Random;

/** Where each run of a few characters occurs in a text that keeps changing. Runs with one hash share a list. */
final class Runs {
    private static final int HASH_BITS = 16;
    private static final int NEIGHBOURS = 4;

    private final int length;
    private final char[] text;

    /** Each list starts with the index of its end, and has its places in rising order. */
    private final int[][] lists = new int[1 << HASH_BITS][];

    private final int[] hashes;

    Runs(char[] text, int size, int length) {
        this.text = text;
        this.length = length;
        hashes = new int[text.length];
        Arrays.setAll(lists, _ -> new int[] {1, 0});
        for (int place = 0; place < size; place++) {
            add(place);
        }
    }

    int[] listOf(int place) {
        return lists[hashes[place]];
    }

    /** Where a place is in a list, or would be. */
    static int indexOf(int[] list, int place) {
        int low = 1;
        // Without a branch, which the processor would mispredict every second time.
        for (int count = list[0] - 1; count > 0; count >>= 1) {
            low += (count - (count >> 1)) & (list[low + ((count - 1) >> 1)] - place) >> 31;
        }
        return low;
    }

    /** One of the nearest places that have the same run as this one, or itself. */
    int neighbour(int place, Random random) {
        int[] list = listOf(place);
        int index = indexOf(list, place) + (1 + random.nextInt(NEIGHBOURS)) * (random.nextBoolean() ? 1 : -1);
        return list[Math.max(1, Math.min(list[0] - 1, index))];
    }

    /** Follows a change to the run that starts here. */
    void update(int place) {
        int[] list = listOf(place);
        int index = indexOf(list, place);
        System.arraycopy(list, index + 1, list, index, --list[0] - index);
        add(place);
    }

    private void add(int place) {
        int hash = 0;
        for (int i = 0; i < length; i++) {
            hash = (hash + text[place + i]) * 0x2f0b4c47;
        }
        hashes[place] = hash >>> (Integer.SIZE - HASH_BITS);
        int[] list = listOf(place);
        if (list[0] == list.length) {
            list = Arrays.copyOf(list, 2 * list.length);
            lists[hashes[place]] = list;
        }
        int index = indexOf(list, place);
        System.arraycopy(list, index, list, index + 1, list[0]++ - index);
        list[index] = place;
    }
}
