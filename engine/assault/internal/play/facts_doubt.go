package play

var damageInDoubt, resultInDoubt = new(verb), new(verb)

// These facts let a log that starts late carry over what the earlier play left open, so that it accuses nobody whom
// the whole log would have excused.
func init() {
	damageInDoubt.define(verb{
		set: func(m *Match, s *sentence) error {
			m.Pieces[s.Who].unsure = !s.Not
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			return whether(s, m.Pieces[s.Who].unsure, "the damage on "+m.name(s.Who), "is in doubt", "is known")
		},
	}, wording{
		"the damage on {piece} (is not <not>|is) in doubt",
		"Earlier play left its damage open, and with it whether it still stands", "the damage on Diala is in doubt",
	})
	resultInDoubt.define(verb{
		set: func(m *Match, s *sentence) error {
			m.Result.Unsure = !s.Not
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			return whether(s, m.Result.Unsure, "the result", "is in doubt", "rests on nothing unverified")
		},
	}, wording{"the result (is not <not>|is) in doubt", "Something unverified could change who wins, or when", "the result is in doubt"})
}
