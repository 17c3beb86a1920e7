package play

import (
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

// maxListed bounds the cards that one sentence lists.
const maxListed = 36

// sentence is a line with its names resolved. Each verb uses a few of the fields.
type sentence struct {
	// ship is the subject. second is the other target of a divided attack.
	ship, target, second *ship
	// card is the one used, fired or spoken of. objects are those that it acts on, and more a second such list.
	card          cardID
	objects, more cardList
	manner        manner
	// purpose is what a card of unknown text is used for, in the log's own words.
	purpose string
	// strange is set if any of them is a card that no fleet holds.
	strange bool

	seat   int
	seated bool

	number, secondNumber int
	counted              bool
	bands, secondBands   geometry.Ranges
	token                token
	phase                phase

	maneuver geometry.Maneuver
	pose     geometry.Pose
	// placed is set if there are coordinates, and faced if there is a facing.
	placed, faced bool
	edges         geometry.Edges
	side          geometry.Side
	slide         float64
	slid          bool

	// from are the dice changed, and to are the results.
	from, to faces

	damage      cards.Damage
	damageNamed bool
	drawn       [maxDraws]cards.Damage
	draws       int

	not, perhaps, free, anyDirection     bool
	overlaps, exits, obstacle, minefield bool
	vague, rear                          bool
}

const maxDraws = 12

// manner is the verb with which a sentence says what a card is used for.
type manner uint8

const (
	plainly manner = iota
	discarding
	disabling
	adapting
	converting
	choosing
)

type cardList struct {
	n   int
	ids [maxListed]cardID
}

func (l *cardList) all() []cardID { return l.ids[:l.n] }

func (l *cardList) add(id cardID) bool {
	if l.n == maxListed {
		return false
	}
	l.ids[l.n] = id
	l.n++
	return true
}
