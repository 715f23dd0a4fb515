//! What a Java file declares.

use super::tokens::Token;

/// A class, interface, enum or record that is not inside another.
pub struct Class<'a> {
    pub name: &'a str,
    pub is_public: bool,
}

pub fn classes<'a>(tokens: &[Token<'a>]) -> Vec<Class<'a>> {
    let mut classes = Vec::new();
    let mut depth = 0;
    let mut is_public = false;
    for pair in tokens.windows(2) {
        match pair[0].text {
            "{" | "(" => depth += 1,
            "}" | ")" => depth -= 1,
            _ if depth != 0 => {}
            "public" => is_public = true,
            "class" | "interface" | "enum" | "record" if pair[1].is_name() => {
                classes.push(Class {
                    name: pair[1].text,
                    is_public,
                });
                is_public = false;
            }
            _ => {}
        }
    }
    classes
}
