package play

import "example.com/umpire/engine/internal/phrase"

// familiar remembers the names that a log has used which can mean only one piece, whatever is in play and wherever it
// stands. Adding a piece can change what a name means, so that forgets them all.
type familiar struct {
	keys [familiarNames]phrase.Key
	ids  [familiarNames]ID
}

const familiarNames = 64

// spelling tells apart what the words' own key does not: "BT-1" from "BT 1", which is the first BT.
func spelling(words phrase.Words) (key phrase.Key, home int) {
	const scatter = 0x9e3779b97f4a7c15
	for i := range words {
		key = (key + words[i].Key + phrase.Key(len(words[i].Text))<<32) * scatter
	}
	return key, int(key >> 32 % familiarNames)
}

// place is where a name is, or else where it would go: the first of two places that is free, or else the second.
func (f *familiar) place(words phrase.Words) (key phrase.Key, at int) {
	key, at = spelling(words)
	if f.keys[at] != key && f.ids[at] != 0 {
		at = (at + 1) % familiarNames
	}
	return key, at
}

func (f *familiar) find(words phrase.Words) ID {
	if key, at := f.place(words); f.keys[at] == key {
		return f.ids[at]
	}
	return 0
}

func (f *familiar) keep(words phrase.Words, id ID) {
	key, at := f.place(words)
	f.keys[at], f.ids[at] = key, id
}

func (f *familiar) forget() { clear(f.ids[:]) }
