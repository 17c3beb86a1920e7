package steps

import (
	"fmt"
	"go/build/constraint"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var tagToken = regexp.MustCompile(`[()]|[^\s()]+`)

var tagOperators = map[string]string{"and": "&&", "or": "||", "not": "!", "(": "(", ")": ")"}

// parseTagExpression reads Cucumber's tag expressions, which godog does not. They have the grammar of Go's build
// constraints, so that parser does the work, and bounds the nesting.
func parseTagExpression(text string) (func([]Tag) bool, error) {
	tokens := tagToken.FindAllString(text, -1)
	if tokens == nil {
		return func([]Tag) bool { return true }, nil
	}
	const form = `join tags with and, or, not and brackets, as in "@a and not (@b or @c)"`
	translated := make([]string, len(tokens))
	for i, token := range tokens {
		operator, isOperator := tagOperators[strings.ToLower(token)]
		switch {
		case isOperator:
			translated[i] = operator
		case len(token) < len("@a") || token[0] != '@' || strings.ContainsAny(token[1:], "@,&|~"):
			return nil, fmt.Errorf("%s is not a tag: %s", quote(token), form)
		default:
			translated[i] = strconv.Itoa(i)
		}
	}
	expression, err := constraint.Parse("//go:build " + strings.Join(translated, " "))
	if err != nil {
		return nil, fmt.Errorf("cannot read the tag expression %s: %s", quote(text), form)
	}
	return func(tags []Tag) bool {
		return expression.Eval(func(place string) bool {
			i, _ := strconv.Atoi(place)
			return slices.ContainsFunc(tags, func(tag Tag) bool { return matches(tokens[i][1:], tag.Name) })
		})
	}, nil
}
