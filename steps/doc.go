// Package steps runs rulings written as Gherkin features: godog drives each scenario, and its steps are sentences of the
// log notation, refereed by the same engine as a log.
//
// Load, Parse and BuiltIn read features, a Selection picks scenarios from them, and Run plays those. Prove checks that
// the scenarios really test the rules that they are tagged with.
package steps
