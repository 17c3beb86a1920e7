package phrase

import (
	"hash/maphash"
	"slices"
	"strings"
	"sync/atomic"
)

// memo remembers how recent sentences split and which form they fit, since players write the same few again and again.
// It holds only their shape. Names are resolved afresh each time, so it can change no result.
type memo[V comparable] struct {
	shapes [memoSize]atomic.Pointer[shape[V]]
	// seen holds the hash of the last sentence to miss at each place. One that never comes again is not worth storing.
	seen [memoSize]atomic.Uint32
}

const (
	memoSize = 1 << 13
	// longestMemo bounds the memory that the memo can hold.
	longestMemo = 96
)

type shape[V comparable] struct {
	hash     uint64
	text     string
	classes  Class
	verb     V
	words    Words
	captures []capture
}

var memoSeed = maphash.MakeSeed()

func (m *memo[V]) find(text string, classes Class) (found *shape[V], hash uint64) {
	hash = maphash.String(memoSeed, text)
	if s := m.shapes[hash%memoSize].Load(); s != nil && s.hash == hash && s.classes == classes && s.text == text {
		return s, hash
	}
	return nil, hash
}

// keep stores a shape. It must be the first that fitted, since only then is the choice independent of the game in hand.
func (m *memo[V]) keep(hash uint64, text string, classes Class, verb V, captures []capture) {
	if tag := uint32(hash >> 32); len(text) > longestMemo || m.seen[hash%memoSize].Swap(tag) != tag {
		return
	}
	// Cloned, or the sentence would keep its whole log in memory.
	text = strings.Clone(text)
	var room [24]Word
	words := slices.Clip(slices.Clone(AppendWords(room[:0], text)))
	m.shapes[hash%memoSize].Store(&shape[V]{hash: hash, text: text, classes: classes, verb: verb, words: words, captures: slices.Clone(captures)})
}

// recall resolves the slots of a remembered shape, and reports whether all could be read.
func (t *Table[C, S, V]) recall(known *shape[V], context C, sentence *S) bool {
	var zero S
	*sentence = zero
	for _, c := range known.captures {
		if t.slots[c.slot].Read(context, known.words[c.from:c.to:c.to], sentence) != nil {
			return false
		}
	}
	return true
}
