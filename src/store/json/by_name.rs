//! A choice that is stored as its name, such as `"renju"`.

use serde::{Deserialize, Serialize};

use crate::game::notation::Named;
use crate::store::errors::FileError;

/// It holds `None` for a name that is not known. Failing within serde would not say under which
/// key, so that waits for [`ByName::read`].
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(from = "String", into = "Option<&'static str>", bound = "")]
pub(super) struct ByName<T: Named>(Option<T>);

impl<T: Named> ByName<T> {
    pub(super) fn new(choice: T) -> Self {
        Self(Some(choice))
    }

    pub(super) fn read(self, key: &'static str) -> Result<T, FileError> {
        self.0.ok_or(FileError::BadField(key))
    }
}

impl<T: Named + Default> Default for ByName<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Named> From<String> for ByName<T> {
    fn from(name: String) -> Self {
        Self(T::from_name(&name))
    }
}

impl<T: Named> From<ByName<T>> for Option<&'static str> {
    fn from(choice: ByName<T>) -> Self {
        choice.0.map(T::name)
    }
}
