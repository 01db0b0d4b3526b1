package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/jostle/jostle/internal/draft"
	"github.com/jostle/jostle/internal/scenefile"
	"github.com/jostle/jostle/internal/snapshot"
	"github.com/jostle/jostle/internal/stage"
	"github.com/jostle/jostle/scenes"
)

// A checkpoint is what run saves, and resumes from. Its fields are a stored format.
type checkpoint struct {
	// A scene from the gallery is kept whole, since a later gallery may differ.
	gallery string
	text    []byte
	// Any other is known by the digests of its files, in their own order, and by --up.
	sources []string
	up      string

	steps int
	// progress is nil for a toy. Nothing touches one in a run, so it is brought there by stepping it.
	progress *stage.Progress
}

const checkpointSubject = "scene"

// A session is a scene that is being run.
type session struct {
	staged
	checkpoint
}

// begin builds a scene. It notes what that is made from if it is to be saved, or is to resume from a path.
func (r *reader) begin(ctx context.Context, scene, resume string, saving bool) (session, error) {
	if resume == "" && !saving {
		built, err := r.load(ctx, scene)
		return session{staged: built}, err
	}
	return interruptible(ctx, func() (s session, err error) {
		var saved checkpoint
		if resume != "" {
			if saved, err = readCheckpoint(resume); err != nil {
				return s, err
			}
		}
		if s, err = r.identify(scene, &saved); err != nil || resume == "" {
			return s, err
		}
		if err = s.matches(&saved); err == nil {
			s.steps, err = saved.steps, s.resume(&saved)
		}
		if err != nil {
			return s, fmt.Errorf("%s: %w", resume, err)
		}
		return s, nil
	})
}

func readCheckpoint(path string) (c checkpoint, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return c, err
	}
	if err := snapshot.Read(data, checkpointSubject, &c); err != nil {
		return c, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

// identify builds a scene, from the text that was saved if it is that of the gallery, and notes its sources.
func (r *reader) identify(scene string, saved *checkpoint) (s session, err error) {
	var read []string
	r.loader.Note = func(path string) { read = append(read, path) }
	file, err := r.readAloud(scene)
	if err == nil && inGallery(scene) {
		if s.gallery, s.text = scene, saved.text; saved.gallery == scene {
			file, err = scenefile.Parse(scene+".yaml", s.text)
		} else {
			s.text, err = scenes.Files.ReadFile(scene + ".yaml")
		}
	}
	if err == nil {
		s.staged, err = build(file)
	}
	for _, path := range read {
		if data, absent := os.ReadFile(path); absent == nil {
			s.sources = append(s.sources, digest(data))
		}
	}
	slices.Sort(s.sources)
	if s.sources = slices.Compact(s.sources); r.up != 0 {
		s.up = r.up.String()
	}
	return s, err
}

// digest overlooks what an editor or git may do to a text file unasked.
func digest(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // which takes any bytes
	sum := sha256.Sum256(bytes.TrimRight(bytes.ReplaceAll(text, []byte("\r"), nil), "\n"))
	return string(sum[:])
}

func (c *checkpoint) matches(saved *checkpoint) error {
	switch {
	case c.gallery != saved.gallery && saved.gallery != "":
		return fmt.Errorf("this was saved from another scene, the gallery's %q", saved.gallery)
	case c.gallery != saved.gallery || !slices.Equal(c.sources, saved.sources):
		return errors.New("this was saved from another scene, or the scene or a file that it names has been edited since")
	case c.up != saved.up && saved.up == "":
		return errors.New("this was saved without --up")
	case c.up != saved.up:
		return fmt.Errorf("this was saved with --up %s", saved.up)
	}
	return nil
}

// checkRoom refuses, before a long run, a path that a checkpoint could not go to, or where it would destroy something else.
func checkRoom(path string) error {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil //nolint:nilerr // there is nothing to lose
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	if start, _ := io.ReadAll(io.LimitReader(file, int64(len(snapshot.Mark)))); string(start) != snapshot.Mark {
		return fmt.Errorf("cannot write %s: it is not a snapshot, and would be lost", path)
	}
	return nil
}

// save writes a checkpoint, whole or not at all.
func (s *session) save(ctx context.Context, path string) error {
	s.checkpoint.progress = s.staged.progress()
	return draft.Write(ctx, path, func(f *os.File) error {
		_, err := f.Write(snapshot.Append(nil, checkpointSubject, &s.checkpoint))
		return err
	})
}
