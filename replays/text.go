package replays

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"example.com/umpire/replays/internal/plain"
)

// maxText is the most bytes in a file that is read whole.
const maxText = 16 << 20

// ReadText reads the whole of a list, a map or a feature file as logs are read: unpacked, decoded to UTF-8, with "\n"
// line ends and only ordinary spaces. It refuses a file that is not text, or is larger than 16 MiB.
func ReadText(r io.Reader) (string, error) {
	text, err := plain.NewReader(r)
	if err != nil {
		return "", cause(err)
	}
	var whole strings.Builder
	if _, err := io.Copy(&whole, io.LimitReader(text, maxText+1)); err != nil {
		return "", cause(err)
	}
	if whole.Len() > maxText {
		return "", fmt.Errorf("the file is larger than the limit of %d MiB", maxText>>20)
	}
	return plain.Spaces(plain.UTF8(whole.String())), nil
}

// ReadFile is ReadText for a named file. Its errors do not repeat the name.
func ReadFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", cause(err)
	}
	defer file.Close()
	return ReadText(file)
}

// cause strips the operation and the path from a file's error, since every report names the file already.
func cause(err error) error {
	if failed := new(fs.PathError); errors.As(err, &failed) {
		return failed.Err
	}
	return err
}

// Tidy reads one line of such a file as a log's would be: it cuts off the margin of bullets, numbering and timestamps,
// and gives the rest with plain quotation marks and dashes, character for character.
func Tidy(line string) (margin, text string) {
	if plain.TraitsOf(line)&plain.Unusual != 0 {
		line = plain.Punctuation(line)
	}
	return plain.CutMargin(line)
}
