// Package version says which build of Sluice this is.
package version

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"sync"
)

// Number is the version in FyneApp.toml.
const Number = "0.1.0"

// stamp is set by the scripts, through the linker, since Go may be told not to
// record the commit. It is its hash, and then "+modified" if there are changes.
var stamp string

// source is what a program was built from.
type source struct {
	commit   string // empty if it is not known
	modified bool
}

func ownSource() source {
	if info, ok := debug.ReadBuildInfo(); ok && stamp == "" {
		return sourceIn(info.Settings)
	}
	commit, modified := strings.CutSuffix(stamp, "+modified")
	return source{commit, modified}
}

func sourceIn(settings []debug.BuildSetting) (s source) {
	for _, setting := range settings {
		switch setting.Key {
		case "vcs.revision":
			s.commit = setting.Value
		case "vcs.modified":
			s.modified = setting.Value == "true"
		}
	}
	return s
}

// String is the version with its commit, as in "0.1.0 (3f9c2a71b0de)".
func String() string { return ownSource().String() }

func (s source) String() string {
	switch {
	case s.commit == "":
		return Number
	case s.modified:
		return fmt.Sprintf("%s (%.12s, modified)", Number, s.commit)
	}
	return fmt.Sprintf("%s (%.12s)", Number, s.commit)
}

// Exact is equal only in programs that were built from the same code.
func Exact() string { return ownSource().exact(programDigest) }

// exact falls back on the program's own bytes, where no commit names its code.
func (s source) exact(digest func() string) string {
	if s.commit != "" && !s.modified {
		return s.String()
	}
	return fmt.Sprintf("%s, build %.12s", s, digest())
}

var programDigest = sync.OnceValue(func() string {
	path, _ := os.Executable() // a failure comes again below
	program, err := os.Open(path)
	if err == nil {
		defer func() { _ = program.Close() }()
		digest := sha256.New()
		if _, err = io.Copy(digest, program); err == nil {
			return fmt.Sprintf("%x", digest.Sum(nil))
		}
	}
	return rand.Text() // like no other program's
})
