package engine

// Die is a kind of die.
type Die struct {
	// Name is what a player calls it: "attack", "blue".
	Name string
	// Success says which faces the roller hopes for: "hit or crit".
	Success string
	// Faces has one entry for each side, so a result that is on three sides is there three times.
	Faces []Face
}

// Face is one side of a die.
type Face struct {
	Name    string
	Success bool
}

// Reveal is a die rolled or a hidden thing shown: what a rewind cannot take back.
type Reveal struct {
	Line   int
	Player string
	// Die and Face are set for a roll; Face is an index into Die.Faces.
	Die  *Die
	Face int
	// Card is set for a card drawn, played from a hidden hand or turned over, and for a face-down token.
	Card string
}

// Rolled notes one die that a player rolled or re-rolled.
func (r *Referee) Rolled(player string, die *Die, face int) {
	r.reveals = append(r.reveals, Reveal{Line: r.line, Player: player, Die: die, Face: face})
}

// Revealed notes a card or token that was hidden until now.
func (r *Referee) Revealed(player, card string) {
	r.reveals = append(r.reveals, Reveal{Line: r.line, Player: player, Card: card})
}

// Reveals lists every roll and reveal so far, in order.
func (r *Referee) Reveals() []Reveal { return r.reveals }
