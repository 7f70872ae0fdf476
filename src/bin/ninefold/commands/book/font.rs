//! A font that is embedded in the PDF, so that the book looks the same wherever it is printed.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Pdf, Rect, Ref, Str};
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::{BoundingBox, GlyphMetrics, Metrics};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use subsetter::GlyphRemapper;
use unicode_normalization::char::is_combining_mark;

/// Says that the codes in a text are the numbers of glyphs.
const IDENTITY: SystemInfo<'static> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// Some characters, and where they start from the start of their text, at a size of one point.
pub(super) struct Run {
    pub(super) text: String,
    pub(super) right: f32,
    pub(super) up: f32,
}

pub(super) struct Font {
    pub(super) name: &'static str,
    file: &'static [u8],
    charmap: Charmap<'static>,
    /// These measure in the font's own units.
    metrics: Metrics,
    glyph_metrics: GlyphMetrics<'static>,
    /// Gives each glyph that is used a code, which is its number in the embedded subset.
    codes: GlyphRemapper,
    /// The character of each code, which lets a reader search and copy the text.
    characters: BTreeMap<u16, char>,
}

impl Font {
    pub(super) fn new(name: &'static str, file: &'static [u8]) -> Self {
        let font = FontRef::new(file).expect("the built-in fonts are well formed");
        let (size, location) = (Size::unscaled(), LocationRef::default());
        let (metrics, glyph_metrics) =
            (font.metrics(size, location), font.glyph_metrics(size, location));
        let (codes, characters) = (GlyphRemapper::new(), BTreeMap::new());
        Self { name, file, charmap: font.charmap(), metrics, glyph_metrics, codes, characters }
    }

    /// Whether the font has `character`, in a script that is set left to right, a glyph at a time.
    pub(super) fn can_print(&self, character: char) -> bool {
        let needs_shaping = matches!(
            character,
            '\u{590}'..='\u{7FF}' | '\u{202A}'..='\u{202E}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}'
        );
        !needs_shaping && !character.is_control() && self.charmap.map(character).is_some()
    }

    /// The width of `text` at a size of one point.
    pub(super) fn width(&self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(self.glyph(character))).sum()
    }

    /// Cuts `text` around each accent that is a character of its own. The font draws those to suit
    /// a small x, so each is centred on its letter, and raised above a taller one or another accent.
    pub(super) fn runs(&self, text: &str) -> Vec<Run> {
        // Measuring the ink is slow, and most texts are one digit.
        if !text.is_empty() && !text.contains(is_combining_mark) {
            return vec![Run { text: text.into(), right: 0.0, up: 0.0 }];
        }
        let (_, _, x_height) = self.extent('x');
        let mut runs: Vec<Run> = Vec::new();
        let (mut pen, mut letter_middle, mut letter_top) = (0.0, 0.0, 0.0);
        for character in text.chars() {
            let (middle, bottom, top) = self.extent(character);
            if is_combining_mark(character) {
                let up =
                    if bottom >= x_height { f32::max(letter_top - x_height, 0.0) } else { 0.0 };
                runs.push(Run { text: character.into(), right: letter_middle - middle, up });
                letter_top = f32::max(letter_top, top + up);
                continue;
            }
            match runs.last_mut().filter(|run| !run.text.starts_with(is_combining_mark)) {
                Some(run) => run.text.push(character),
                None => runs.push(Run { text: character.into(), right: pen, up: 0.0 }),
            }
            (letter_middle, letter_top) = (pen + middle, top);
            pen += self.advance(self.glyph(character));
        }
        runs
    }

    /// The middle of a character's ink from left to right, its bottom and its top.
    fn extent(&self, character: char) -> (f32, f32, f32) {
        let scale = |units: f32| units / self.units_per_em();
        self.glyph_metrics.bounds(self.glyph(character)).map_or((0.0, 0.0, 0.0), |ink| {
            ((scale(ink.x_min) + scale(ink.x_max)) / 2.0, scale(ink.y_min), scale(ink.y_max))
        })
    }

    /// The codes that show `text`, of two bytes each.
    pub(super) fn encode(&mut self, text: &str) -> Vec<u8> {
        let code = |character| {
            let code = self.codes.remap(self.glyph(character).to_u32() as u16);
            self.characters.insert(code, character);
            code.to_be_bytes()
        };
        text.chars().flat_map(code).collect()
    }

    fn glyph(&self, character: char) -> GlyphId {
        self.charmap.map(character).unwrap_or_default()
    }

    fn advance(&self, glyph: GlyphId) -> f32 {
        self.glyph_metrics.advance_width(glyph).unwrap_or(0.0) / self.units_per_em()
    }

    fn units_per_em(&self) -> f32 {
        self.metrics.units_per_em.into()
    }

    /// Writes the glyphs that were used as the font `id`, and takes other ids from `next_id`.
    pub(super) fn embed(&self, pdf: &mut Pdf, id: Ref, next_id: &mut Ref) {
        let [glyphs_id, descriptor_id, file_id, unicode_id] = [(); 4].map(|()| next_id.bump());
        let name = format!("{}+{}", self.subset_tag(), self.name);
        let name = Name(name.as_bytes());
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(unicode_id);

        // PDF measures glyphs in thousandths of the font's size.
        let widths = self.codes.remapped_gids().map(|glyph| 1000.0 * self.advance(glyph.into()));
        pdf.cid_font(glyphs_id)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor_id)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, widths);

        let scale = |units: f32| 1000.0 * units / self.units_per_em();
        let BoundingBox { x_min, y_min, x_max, y_max } = self.metrics.bounds.unwrap_or_default();
        pdf.font_descriptor(descriptor_id)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(scale(x_min), scale(y_min), scale(x_max), scale(y_max)))
            .italic_angle(0.0)
            .ascent(scale(self.metrics.ascent))
            .descent(scale(self.metrics.descent))
            .cap_height(scale(self.metrics.ascent))
            .stem_v(0.0)
            .font_file2(file_id);

        let subset = subsetter::subset(self.file, 0, &self.codes);
        let subset = subset.expect("the built-in fonts are well formed");
        pdf.stream(file_id, &subset).pair(Name(b"Length1"), subset.len() as i32);

        let mut to_unicode = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().for_each(|(&code, &character)| to_unicode.pair(code, character));
        pdf.cmap(unicode_id, &to_unicode.finish());
    }

    /// Six letters that tell this subset from that of another book, in case the two are merged.
    fn subset_tag(&self) -> String {
        let mut hasher = DefaultHasher::new();
        self.characters.hash(&mut hasher);
        hasher.finish().to_le_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
    }
}
