package play

var (
	tractorCard = transcribed("Borg Tractor Beam Token reference card")

	tractorShields = effect("aw.tractor.shields", tractorCard,
		"A ship caught in a Borg tractor beam has 2 active shields disabled. A cloaked one decloaks and raises all but 2.")
	tractorNoShields = prohibition("aw.tractor.no-shields", tractorCard,
		"A ship held in a Borg tractor beam can neither raise its shields nor cloak.")
	tractorSpeed = prohibition("aw.tractor.speed", tractorCard,
		"A ship held in a Borg tractor beam cannot plan a speed above 2. A dial already set is not affected.")
	tractorRange = effect("aw.tractor.range", tractorCard,
		"A Borg tractor beam outlasts an Activation Phase only if the two ships finish it within Range 1.")
)

const tractorDrain = 2

func init() {
	tethers[tractor] = tether{
		name: "tractor beam", state: "held", fullState: "held in a tractor beam", speed: tractorSpeed, reach: tractorRange,
		cause: tractorHold, jams: tractorNoShields,
	}
	extend(&added.shipFacts,
		fact(isTethered(tractor), giveTether(tractor),
			wording{"{ship}" + mayOrNot + "(held|tractored) [in a tractor beam] [by {target}]", "It is in a Borg tractor beam", "Voyager is held by Sphere"}),
	)
}

// catch gives a ship the white token of another's beam.
func (m *Match) catch(holder, s *ship) {
	s.bonds[tractor].tie(holder.id, m.ref.Line())
	s.tokenTrail.add(tractorHold)
	if !m.ref.Applies(tractorShields) {
		return
	}
	if s.cloak != uncloaked {
		s.cloak, s.active, s.disabled = uncloaked, s.active+s.disabled, 0
	}
	s.damageTrail.add(tractorHold)
	s.disableShields(tractorDrain, tractorShields)
}
