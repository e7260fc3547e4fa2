//! What Discord says when it refuses a call, put into one line for the log.

use serde::Deserialize;
use serde_json::Value;

/// A body with many faults could otherwise fill the log.
const LONGEST_EXPLANATION: usize = 600;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ErrorBody {
    pub code: u32,
    pub retry_after: Option<f64>,
    pub global: bool,
    message: String,
    /// Shaped like the request's body, with a list under `_errors` at each faulty field.
    errors: Value,
}

impl ErrorBody {
    /// Empty if the body is not Discord's, as when a proxy answers.
    pub fn read(body: &[u8]) -> Self {
        serde_json::from_slice(body).unwrap_or_default()
    }

    /// Its message and each faulty field. `secrets` are cut out, in case a proxy repeats them.
    pub fn explanation<'a>(&self, secrets: impl IntoIterator<Item = &'a str>) -> String {
        let mut parts = vec![self.message.clone()];
        collect_faults(&self.errors, "body", &mut parts);
        parts.retain(|part| !part.is_empty());
        let mut line = parts.join("; ");
        for secret in secrets {
            line = line.replace(secret, "[token]");
        }
        line.chars()
            .filter(|letter| !letter.is_control())
            .take(LONGEST_EXPLANATION)
            .collect()
    }
}

fn collect_faults(errors: &Value, field: &str, faults: &mut Vec<String>) {
    for (key, inner) in errors.as_object().into_iter().flatten() {
        if key == "_errors" {
            let messages = inner.as_array().into_iter().flatten();
            let messages = messages.filter_map(|fault| fault["message"].as_str());
            faults.extend(messages.map(|message| format!("{field}: {message}")));
        } else {
            collect_faults(inner, &format!("{field}.{key}"), faults);
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn explain(body: &Value) -> String {
        ErrorBody::read(body.to_string().as_bytes()).explanation(["s3cret"])
    }

    #[test]
    fn every_faulty_field_is_named_by_its_path() {
        let fault = |message: &str| json!({ "_errors": [{ "code": "BAD", "message": message }] });
        let errors = json!({ "components": { "0": { "label": fault("Too long.") } }, "flags": fault("Odd.") });
        assert_eq!(
            explain(&json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors })),
            "Invalid Form Body; body.components.0.label: Too long.; body.flags: Odd."
        );
    }

    #[test]
    fn an_explanation_is_one_short_line_with_no_token() {
        assert_eq!(
            explain(&json!({ "message": "no route\n /1/s3cret" })),
            "no route /1/[token]"
        );
        assert_eq!(
            explain(&json!({ "message": "x".repeat(9999) })).len(),
            LONGEST_EXPLANATION
        );
        assert_eq!(explain(&json!("Bad Gateway")), "");
    }
}
