// Package locale keeps Fyne from logging an error at the start of every command
// under C.UTF-8, the usual locale of servers and containers.
//
// Fyne reads the locale while it initialises, before main can act. Go takes the
// packages that are ready in alphabetical order, and Fyne waits for
// text/template, so this one is earlier as long as it imports next to nothing.
package locale

import (
	"cmp"
	"os"
)

func init() {
	switch cmp.Or(os.Getenv("LANGUAGE"), os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")) {
	case "C.UTF-8", "C.utf8":
		_ = os.Setenv("LANGUAGE", "en")
	}
}
