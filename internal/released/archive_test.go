package released

import (
	"archive/tar"
	"bytes"
	"compress/bzip2"
	"encoding/csv"
	"errors"
	"io"
	"math"
	"os"
	"strconv"
	"testing"

	"sluice/engine/result"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// unpack gives the content of each file in the archive, by its path.
func unpack(t *testing.T, path string) map[string][]byte {
	t.Helper()
	archive, files := tar.NewReader(bzip2.NewReader(bytes.NewReader(must(os.ReadFile(path))))), map[string][]byte{}
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		if err != nil {
			t.Fatal(err)
		}
		if header.Typeflag == tar.TypeReg {
			files[header.Name] = must(io.ReadAll(archive))
		}
	}
}

// readVisits adds up the differences in which a log is kept; see the README.
func readVisits(text []byte) []result.Visit {
	var visits []result.Visit
	var last result.Visit
	var firstEntered result.Instant // of the last entity
	for _, row := range must(csv.NewReader(bytes.NewReader(text)).ReadAll()) {
		v := result.Visit{Replication: must(strconv.Atoi(row[0])), Type: row[2], Node: row[3], Ready: result.NotReached}
		if v.Replication != last.Replication {
			last, firstEntered = result.Visit{}, 0
		}
		v.Entity, v.Entered = last.Entity+must(strconv.ParseInt(row[1], 10, 64)), last.Left+instant(row[4])
		if v.Entity != last.Entity {
			firstEntered += instant(row[4])
			v.Entered = firstEntered
		}
		v.Started = v.Entered + instant(row[5])
		v.Left = v.Started + instant(row[7])
		if row[6] != "" {
			v.Ready = v.Started + instant(row[6])
			v.Left = v.Ready + instant(row[7])
		}
		visits, last = append(visits, v), v
	}
	return visits
}

func instant(units string) result.Instant {
	return result.Instant(math.Round(must(strconv.ParseFloat(units, 64)) * 1e9))
}
