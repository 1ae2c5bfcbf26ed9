WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wdouble-promotion -Wformat=2 -Wundef \
    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla -Wno-missing-field-initializers

# Nothing reads errno or the floating-point flags after arithmetic, and saying so lets loops vectorise.
AM_CFLAGS = -std=c11 -fno-math-errno -fno-trapping-math -ffp-contract=fast $(WARNINGS)
AM_CPPFLAGS = -include config.h -I$(srcdir)/src $(NCURSES_CFLAGS) $(PNG_CFLAGS) $(CGIF_CFLAGS)
LDADD = libtermfounts.a $(NCURSES_LIBS) $(PNG_LIBS) $(CGIF_LIBS) -lm

bin_PROGRAMS = termfounts
termfounts_SOURCES = src/app/main.c

ARFLAGS = cr
noinst_LIBRARIES = libtermfounts.a
libtermfounts_a_SOURCES = \
    src/base/alloc.c src/base/alloc.h src/base/buffer.c src/base/buffer.h src/base/error.c \
    src/base/error.h src/base/file.c src/base/file.h src/base/lines.c src/base/lines.h \
    src/base/rng.h src/base/simd.h src/base/text.c src/base/text.h src/base/vec.h \
    src/gfx/canvas.c src/gfx/canvas.h src/gfx/cells.c src/gfx/cells.h src/gfx/color.c \
    src/gfx/color.h src/gfx/font.c src/gfx/font.h src/gfx/palette.c src/gfx/palette.h \
    src/gfx/pen.c src/gfx/pen.h src/gfx/raster.c src/gfx/raster.h src/gfx/screening.c \
    src/gfx/screening.h src/gfx/view.h \
    src/scene/art.c src/scene/art.h src/scene/compose.c src/scene/compose.h src/scene/drawing.c \
    src/scene/drawing.h src/scene/gallery.c src/scene/gallery.h src/scene/kinds.c \
    src/scene/object.c src/scene/object.h src/scene/random.c src/scene/read.c src/scene/scene.c \
    src/scene/scene.h src/scene/shape.c src/scene/shape.h src/scene/write.c \
    src/engine/ants.c src/engine/bitmap.c src/engine/bitmap.h src/engine/coil.c \
    src/engine/coil.h src/engine/damage.c src/engine/damage.h src/engine/drift.c \
    src/engine/drift.h src/engine/engine.c src/engine/engine.h src/engine/fountains.c \
    src/engine/fountains.h src/engine/glow.c src/engine/glow.h src/engine/jets.c \
    src/engine/jets.h src/engine/lattice.h src/engine/mesh.c src/engine/mesh.h \
    src/engine/mixer.c src/engine/mixer.h src/engine/particles.c src/engine/particles.h \
    src/engine/pools.c src/engine/pools.h src/engine/scenery.c src/engine/scenery.h \
    src/engine/spiral.c src/engine/surface.c src/engine/surface.h src/engine/tank.c \
    src/engine/tank.h src/engine/trails.c src/engine/trails.h src/engine/triangles.c \
    src/engine/water.c src/engine/water.h src/engine/wells.c src/engine/wells.h \
    src/engine/world.c src/engine/world.h \
    src/ui/dialogs.c src/ui/dialogs.h src/ui/draw.c src/ui/editor.c src/ui/editor.h \
    src/ui/event.h src/ui/help.c src/ui/help.h src/ui/history.c src/ui/history.h src/ui/keys.c \
    src/ui/keys.h src/ui/markers.c src/ui/markers.h src/ui/mouse.c src/ui/mouse.h \
    src/ui/overlay.c src/ui/overlay.h src/ui/panel.c src/ui/panel.h src/ui/toolbox.c \
    src/ui/toolbox.h src/ui/ui.c src/ui/ui.h \
    src/export/export.h src/export/format.c src/export/gif.c src/export/image.c \
    src/export/image.h src/export/png.c src/export/text.c \
    src/term/curses_painter.c src/term/fast_painter.c src/term/input.c src/term/input.h \
    src/term/pacer.c src/term/pacer.h src/term/painter.c src/term/painter.h src/term/probe.c \
    src/term/probe.h src/term/screen.c src/term/screen.h src/term/signals.c src/term/signals.h \
    src/term/terminal.c src/term/terminal.h src/term/wire.c src/term/wire.h \
    src/app/arguments.c src/app/desk.c src/app/desk.h src/app/headless.c src/app/headless.h \
    src/app/live.c src/app/live.h src/app/options.c src/app/options.h src/app/player.c \
    src/app/player.h src/app/session.c src/app/session.h src/app/sheet.c src/app/sheet.h \
    src/app/start.c src/app/start.h src/app/tour.c src/app/tour.h src/app/unsaved.c \
    src/app/unsaved.h
nodist_libtermfounts_a_SOURCES = gallery-data.c

# In the order that the keys 1 to 9 and n give them. The first is the default.
GALLERY = \
    src/scene/gallery/garden.scene src/scene/gallery/tiers.scene \
    src/scene/gallery/mixing.scene src/scene/gallery/dam.scene \
    src/scene/gallery/orbits.scene src/scene/gallery/galton.scene \
    src/scene/gallery/cups.scene src/scene/gallery/paddles.scene \
    src/scene/gallery/dyes.scene src/scene/gallery/rainclock.scene \
    src/scene/gallery/pinwheels.scene src/scene/gallery/prism.scene \
    src/scene/gallery/planet.scene src/scene/gallery/mill.scene

gallery-data.c: $(GALLERY) build-aux/embed-gallery Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) build-aux/embed-gallery $(GALLERY)) >$@.new && mv $@.new $@

# Installed beside the program.

dist_man_MANS = man/termfounts.6 man/termfounts-scene.5
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = completion/termfounts

# Tests.

SUPPORT = \
    tests/support/files.c tests/support/files.h tests/support/play.c tests/support/play.h \
    tests/support/runner.c tests/support/test.h
TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(CHECK_CFLAGS) $(VTERM_CFLAGS) \
    -DSOURCE_FOLDER='"$(abs_srcdir)"' -DBUILD_FOLDER='"$(abs_builddir)"'
check_PROGRAMS =

if HAVE_CHECK
check_PROGRAMS += tests/unit/suite tests/cli/suite
if HAVE_VTERM
check_PROGRAMS += tests/term/suite
endif
check-local:
	@$(SHELL) $(srcdir)/tests/run $(check_PROGRAMS)
else
check-local:
	@echo "The tests need libcheck (Debian: check). Install it and run ./configure again." >&2; exit 1
endif

tests_unit_suite_CPPFLAGS = $(TEST_CPPFLAGS)
tests_unit_suite_LDADD = $(LDADD) $(CHECK_LIBS)
tests_unit_suite_SOURCES = \
    $(SUPPORT) \
    tests/unit/art.c tests/unit/editing.c tests/unit/file.c tests/unit/fountains.c \
    tests/unit/gfx.c tests/unit/input.c tests/unit/pacer.c tests/unit/parts.c \
    tests/unit/patterns.c tests/unit/probe.c tests/unit/scene.c tests/unit/show.c \
    tests/unit/soak.c tests/unit/text.c tests/unit/water.c

tests_cli_suite_CPPFLAGS = $(TEST_CPPFLAGS)
tests_cli_suite_LDADD = $(LDADD) $(CHECK_LIBS)
tests_cli_suite_SOURCES = \
    $(SUPPORT) \
    tests/cli/gif_reader.c tests/cli/gif_reader.h tests/cli/manual.c tests/cli/options.c \
    tests/cli/output.c

tests_term_suite_CPPFLAGS = $(TEST_CPPFLAGS)
tests_term_suite_LDADD = $(LDADD) $(CHECK_LIBS) $(VTERM_LIBS)
tests_term_suite_SOURCES = \
    $(SUPPORT) \
    tests/term/display.c tests/term/display.h tests/term/hosts.c tests/term/link.c \
    tests/term/link.h tests/term/manners.c tests/term/monkey.c tests/term/pacing.c \
    tests/term/painters.c tests/term/playing.c tests/term/rig.c tests/term/rig.h \
    tests/term/saving.c

# Built on request: the benchmark, and the fuzz targets (see tests/fuzz/run).

FUZZERS = tests/fuzz/scene tests/fuzz/art tests/fuzz/config tests/fuzz/input
EXTRA_PROGRAMS = tests/bench/bench $(FUZZERS)

tests_bench_bench_LDADD = $(LDADD) -lutil
tests_bench_bench_SOURCES = \
    tests/term/link.c \
    tests/bench/bench.c tests/bench/bench.h tests/bench/stages.c tests/bench/trial.c \
    tests/bench/whole.c

tests_fuzz_scene_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_art_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_config_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_input_LDFLAGS = -fsanitize=fuzzer

fuzzers: $(FUZZERS)

bench: termfounts tests/bench/bench
	@CC="$(CC)" FLAGS="$(NCURSES_CFLAGS) $(PNG_CFLAGS) $(NCURSES_LIBS) $(PNG_LIBS) $(CGIF_LIBS)" \
	    $(SHELL) $(srcdir)/tests/bench/run "$(abs_srcdir)" $(PARTS)

pictures: termfounts
	$(SHELL) $(srcdir)/doc/pictures/make ./termfounts $(srcdir)/doc/pictures

.PHONY: fuzzers bench pictures

CLEANFILES = gallery-data.c $(EXTRA_PROGRAMS) tests/*/suite.log
EXTRA_DIST = $(GALLERY) bootstrap build-aux/embed-gallery doc tests/run tests/bench/run \
    tests/fuzz/fuzz.h tests/fuzz/run tests/fuzz/words.dict
