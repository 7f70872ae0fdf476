//! A PDF document of lines and text.

use std::mem;

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::font::{Font, Run};
use crate::sheet::canvas::{Anchor, Canvas, Point, Weight};

pub(super) struct Document {
    width: f32,
    height: f32,
    /// A font for each [`Weight`].
    fonts: [Font; 2],
    /// The drawing commands of each finished page.
    pages: Vec<Vec<u8>>,
    page: Content,
}

impl Document {
    pub(super) fn new(width: f32, height: f32) -> Self {
        let fonts = [
            Font::new("DejaVuSans", dejavu::sans::regular()),
            Font::new("DejaVuSans-Bold", dejavu::sans::bold()),
        ];
        Self { width, height, fonts, pages: Vec::new(), page: Content::new() }
    }

    pub(super) const fn font(&self, weight: Weight) -> &Font {
        &self.fonts[weight as usize]
    }

    /// The number of the page that is being drawn, counted from 1.
    pub(super) const fn page_number(&self) -> usize {
        self.pages.len() + 1
    }

    pub(super) fn end_page(&mut self) {
        self.pages.push(mem::replace(&mut self.page, Content::new()).finish().into_vec());
    }

    /// The file. It has no date in it, so the same pages always give the same bytes.
    pub(super) fn finish(self, title: &str) -> Vec<u8> {
        let (mut pdf, mut next_id) = (Pdf::new(), Ref::new(1));
        let [catalog_id, info_id, tree_id] = [(); 3].map(|()| next_id.bump());
        let font_ids = [(); 2].map(|()| next_id.bump());
        pdf.catalog(catalog_id).pages(tree_id);
        let title = if title.is_empty() { "Sudoku" } else { title };
        pdf.document_info(info_id).title(TextStr(title)).producer(TextStr("ninefold"));

        let mut page_ids = Vec::new();
        for commands in &self.pages {
            let [page_id, commands_id] = [(); 2].map(|()| next_id.bump());
            let mut page = pdf.page(page_id);
            page.parent(tree_id).contents(commands_id);
            page.media_box(Rect::new(0.0, 0.0, self.width, self.height));
            let names = self.fonts.iter().map(|font| Name(font.name.as_bytes()));
            page.resources().fonts().pairs(names.zip(font_ids));
            page.finish();
            pdf.stream(commands_id, commands);
            page_ids.push(page_id);
        }
        pdf.pages(tree_id).count(page_ids.len() as i32).kids(page_ids);

        for (font, id) in self.fonts.iter().zip(font_ids) {
            font.embed(&mut pdf, id, &mut next_id);
        }
        pdf.finish()
    }
}

impl Canvas for Document {
    fn text(&mut self, text: &str, weight: Weight, size: f32, anchor: Anchor, at: Point) {
        let font = &mut self.fonts[weight as usize];
        let x = match anchor {
            Anchor::Left => at.x,
            Anchor::Middle => at.x - size * font.width(text) / 2.0,
            Anchor::Right => at.x - size * font.width(text),
        };
        for Run { text, right, up } in font.runs(text) {
            self.page
                .begin_text()
                .set_font(Name(font.name.as_bytes()), rounded(size))
                .next_line(rounded(x + size * right), rounded(self.height - at.y + size * up))
                .show(Str(&font.encode(&text)))
                .end_text();
        }
    }

    fn lines(&mut self, lines: impl Iterator<Item = [Point; 2]>, width: f32, grey: f32) {
        self.page.set_line_width(rounded(width)).set_stroke_gray(grey);
        self.page.set_line_cap(LineCapStyle::ProjectingSquareCap);
        for [from, to] in lines {
            self.page.move_to(rounded(from.x), rounded(self.height - from.y));
            self.page.line_to(rounded(to.x), rounded(self.height - to.y));
        }
        self.page.stroke();
    }
}

/// A hundredth of a point is finer than any printer, and more digits only make the file larger.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
