use crate::contest::fault::Fault;
use crate::contest::program::Run;

#[derive(Default)]
pub struct Diagnosis {
    /// Sentences about what was seen.
    pub findings: Vec<String>,
    /// Likeliest first.
    pub suspects: Vec<Fault>,
    /// What to try, where the findings suggest something that no suspect's own advice says.
    pub advice: Option<String>,
}

impl Diagnosis {
    pub fn of_fickle_run() -> Self {
        Self {
            findings: vec!["The failure did not repeat: the same input passed when it was run again.".to_owned()],
            suspects: Vec::new(),
            advice: Some("Look for a variable or an array that is read before it is set, or for anything random.".to_owned()),
        }
    }

    /// It comes last, after any more exact name.
    pub fn add_sanitizer(&mut self, stopped: &Run) {
        if let Some(report) = &stopped.sanitizer_report {
            self.findings.retain(|finding| !finding.starts_with("A sanitizer"));
            self.findings.push(format!("A sanitizer stops it: {report}."));
            self.suspects.retain(|fault| ![Fault::AlwaysFails, Fault::OutOfBounds].contains(fault));
            self.suspects.push(Fault::OutOfBounds);
            self.advice = None;
        }
    }
}
