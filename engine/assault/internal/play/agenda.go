package play

// Agendas is the state of the secret Agenda cards.
type Agendas struct{}
