package phrase

import (
	"hash/maphash"
	"math"
	"strings"
	"sync/atomic"
)

// memo remembers how recent sentences split and which form they fit, since players write the same few again and again.
// It holds only their shape. Names are resolved afresh each time, so it can change no result.
// Like a word, a sentence is known by its 64-bit hash.
type memo[V comparable] [memoSize]struct {
	shape atomic.Pointer[shape[V]]
	// held is part of the shape's hash, so that a miss need not fetch the shape. seen is that of the last sentence to
	// miss here, since one that never comes again is not worth storing.
	held, seen atomic.Uint32
}

const (
	memoSize = 1 << 13
	// These bound a shape. A sentence that needs more is parsed each time.
	shapeSlots, shapeWords = 6, 11
)

// shape is flat and small, since fetching it from memory is most of what recalling it costs.
type shape[V comparable] struct {
	hash         uint64
	verb         V
	slots, words uint8
	// Only the words in slots are kept: each slot takes the next so many.
	captures [shapeSlots]struct{ slot, words uint8 }
	spans    [shapeWords]struct{ from, to uint8 }
	keys     [shapeWords]Key
}

var memoSeed = maphash.MakeSeed()

func tagOf(hash uint64) uint32 { return uint32(hash >> 32) }

func (m *memo[V]) find(text string, classes Class) (found *shape[V], hash uint64) {
	hash = maphash.String(memoSeed, text) + uint64(classes)
	if place := &m[hash%memoSize]; place.held.Load() == tagOf(hash) {
		if s := place.shape.Load(); s != nil && s.hash == hash {
			return s, hash
		}
	}
	return nil, hash
}

// keep stores a shape. It must be the first that fitted, since only then is the choice independent of the game in hand.
func (m *memo[V]) keep(hash uint64, text string, verb V, parsed *Scratch) {
	place := &m[hash%memoSize]
	if place.seen.Swap(tagOf(hash)) != tagOf(hash) {
		return
	}
	if s := (shape[V]{hash: hash, verb: verb}); s.record(text, parsed) {
		place.shape.Store(new(s))
		place.held.Store(tagOf(hash))
	}
}

// record fills in a shape, and reports whether the sentence fits in one.
func (s *shape[V]) record(text string, parsed *Scratch) bool {
	if len(text) > math.MaxUint8 || len(parsed.captures) > shapeSlots {
		return false
	}
	for _, c := range parsed.captures {
		if c.slot > math.MaxUint8 || int32(s.words)+c.to-c.from > shapeWords {
			return false
		}
		s.captures[s.slots].slot, s.captures[s.slots].words = uint8(c.slot), uint8(c.to-c.from)
		s.slots++
		for _, word := range parsed.words[c.from:c.to] {
			// Any place with the same letters will do. There is none for a mark that was typed in some other way.
			at := strings.Index(text, word.Text)
			if at < 0 {
				return false
			}
			s.spans[s.words].from, s.spans[s.words].to, s.keys[s.words] = uint8(at), uint8(at+len(word.Text)), word.Key
			s.words++
		}
	}
	return true
}

// recall resolves the slots of a remembered shape, and reports whether all could be read.
func (t *Table[C, S, V]) recall(known *shape[V], text string, context C, sentence *S, scratch *Scratch) bool {
	words := scratch.wordRoom[:known.words]
	for i := range words {
		words[i] = Word{Text: text[known.spans[i].from:known.spans[i].to], Key: known.keys[i]}
	}
	var zero S
	*sentence = zero
	for _, c := range known.captures[:known.slots] {
		if t.slots[c.slot].Read(context, words[:c.words:c.words], sentence) != nil {
			return false
		}
		words = words[c.words:]
	}
	return true
}
