package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"sluice/engine/model"
)

// wholeFlag adds a flag that takes a whole number. The library's own would read
// a padded 010 as octal.
func wholeFlag[N int | uint64](cmd *cobra.Command, to *N, name, help string) {
	cmd.Flags().Func(name, help, func(text string) error {
		n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
		switch *to = N(n); {
		case errors.Is(err, strconv.ErrRange) || *to < 0:
			return errors.New("it is too large")
		case err != nil:
			return errors.New("it must be a whole number, in digits alone")
		}
		return nil
	})
}

// keywordFlag adds a flag that takes one of a few words, in any letter case.
func keywordFlag[K ~string](cmd *cobra.Command, name, help string, keywords []K, set func(K)) {
	words := make([]string, len(keywords))
	for i, keyword := range keywords {
		words[i] = string(keyword)
	}
	list := strings.Join(words, ", ")
	cmd.Flags().Func(name, help+"; a `WORD` from: "+list, func(text string) error {
		i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, text) || strings.EqualFold(word+"s", text) })
		if i < 0 {
			return fmt.Errorf("it must be one of %s", list)
		}
		set(keywords[i])
		return nil
	})
}

func valuesOf[K ~string](choices model.Choices[K]) []K {
	values := make([]K, len(choices))
	for i, choice := range choices {
		values[i] = choice.Value
	}
	return values
}

// explainFlag rewords the library's refusal of a value.
func explainFlag(_ *cobra.Command, err error) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s %s: %w", bad.GetFlag().Name, bad.GetValue(), bad.Unwrap())
	}
	return err
}
