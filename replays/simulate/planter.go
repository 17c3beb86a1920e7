package simulate

import (
	"math/rand/v2"

	"example.com/umpire/engine"
)

// planter decides which of the mistakes on offer get made. It never asks the verifier, or the planted faults would be
// no test of it.
type planter struct {
	faults int
	random *rand.Rand
	// offers counts the chances of each kind in the first game, in which none is taken.
	offers map[string]int
	// eagerness is how many times over the faults would be planted in a whole game. It is 0 in the first game.
	eagerness      float64
	planted, since int
}

func newPlanter(faults int, random *rand.Rand) *planter {
	return &planter{faults: faults, random: random, offers: map[string]int{}}
}

// again starts another game, more eager than the last.
func (p *planter) again() {
	const growth = 1.5
	p.eagerness, p.planted, p.since = max(p.eagerness, 1)*growth, 0, breather
}

// breather is how many legal sentences follow a fault, so that each is a mistake of its own.
const breather = 3

// consider is safe to call on no planter at all.
func (p *planter) consider(players engine.Players, match engine.Match, next string) (engine.Slip, bool) {
	if p == nil || p.planted == p.faults {
		return engine.Slip{}, false
	}
	if p.since++; p.since <= breather {
		return engine.Slip{}, false
	}
	slip, fits := players.Slip(match, next)
	switch {
	case !fits:
		return slip, false
	case p.eagerness == 0:
		p.offers[slip.Kind]++
		return slip, false
	}
	share := p.eagerness * float64(p.faults) / float64(max(len(p.offers), 1))
	if p.random.Float64() >= share/float64(max(p.offers[slip.Kind], 1)) {
		return slip, false
	}
	p.planted, p.since = p.planted+1, 0
	return slip, true
}
