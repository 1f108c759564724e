package store

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"time"
)

// maxContent is the most bytes that one record holds, before compression.
const maxContent = 256 << 20

// errTooLarge is the error for content past maxContent.
var errTooLarge = errors.New("it is too large for a project")

// Record is one value of a project file.
type Record struct {
	Key   string    `json:"key"`
	Saved time.Time `json:"saved,omitzero"`
	Name  string    `json:"name,omitempty"`

	// Picture is the key of another record that this one needs, if any.
	Picture string `json:"picture,omitempty"`

	// Format is that which a program must read to understand the content, if it is above 1.
	Format int `json:"format,omitempty"`

	packed []byte // stays compressed, so that an earlier version costs little to carry
}

// NewRecord compresses content.
func NewRecord(key string, content []byte) (Record, error) {
	if len(content) > maxContent {
		return Record{}, errTooLarge
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // only a wrong level fails
	_, err := w.Write(content)
	err = errors.Join(err, w.Close())
	return Record{Key: key, packed: packed.Bytes()}, err
}

// Content is what NewRecord was given.
func (r Record) Content() ([]byte, error) {
	unpacked, err := gzip.NewReader(bytes.NewReader(r.packed))
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(unpacked, maxContent+1))
	if len(content) > maxContent {
		return nil, errTooLarge
	}
	return content, err
}

// Size is the length of the compressed content.
func (r Record) Size() int { return len(r.packed) }

// SameContent reports whether two records made by one program hold the same.
func (r Record) SameContent(other Record) bool { return bytes.Equal(r.packed, other.packed) }

// A sealed record is the mark, the body's length, the body's SHA-256 and the
// body: a line of JSON that describes the record, then its content.
const (
	mark       = "\x89SLUICE\n"
	lengthAt   = len(mark)
	checksumAt = lengthAt + 4
	bodyAt     = checksumAt + sha256.Size
)

func (r Record) seal() ([]byte, error) {
	head, err := json.Marshal(r)
	body := append(append(head, '\n'), r.packed...)
	sum := sha256.Sum256(body)
	sealed := binary.BigEndian.AppendUint32([]byte(mark), uint32(len(body)))
	return append(append(sealed, sum[:]...), body...), err
}

// bodyOf returns the bytes that the record at the start of data claims.
func bodyOf(data []byte) []byte {
	if len(data) < bodyAt || !bytes.HasPrefix(data, []byte(mark)) {
		return nil
	}
	length := binary.BigEndian.Uint32(data[lengthAt:])
	if uint64(length) > uint64(len(data)-bodyAt) {
		return nil
	}
	return data[bodyAt:][:length]
}

// unseal copies out the record at the start of data, if it is whole.
func unseal(data []byte) (r Record, whole bool) {
	body := bodyOf(data)
	if sum := sha256.Sum256(body); body == nil || !bytes.Equal(sum[:], data[checksumAt:bodyAt]) {
		return r, false
	}
	head, packed, _ := bytes.Cut(body, []byte("\n"))
	r.packed = bytes.Clone(packed)
	return r, json.Unmarshal(head, &r) == nil
}
