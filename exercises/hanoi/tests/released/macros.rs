//! The notation in which a released interface is recorded.
//!
//! Each line becomes code that a user of the release could have written. It is compiled, and never
//! run. A line may use `'a` for any lifetime, and `T` for any type.

use std::panic::{RefUnwindSafe, UnwindSafe};

/// All five auto traits. A type that was released with fewer lists those that it had.
pub trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

/// Stands for a value of any type.
pub fn any<T>() -> T {
    unreachable!("this code is only compiled")
}

/// Compiles statements with `'a` and `T` in scope.
macro_rules! compiles {
    ($(where T: $bound:path)? { $($statements:tt)* }) => {
        #[allow(clippy::extra_unused_lifetimes, clippy::extra_unused_type_parameters)]
        #[allow(clippy::type_complexity)]
        const _: () = {
            fn _program<'a, T $(: $bound)?>() {
                $($statements)*
            }
        };
    };
}

/// `path(Parameters) -> Result where T: Bound;` is a function with that signature.
macro_rules! functions {
    ($(
        $($segment:ident)::+ $(::<$generic:ty>)? ($($parameter:ty),*) $(-> $result:ty)?
        $(where T: $bound:path)?;
    )*) => {$(
        compiles!($(where T: $bound)? {
            let _: fn($($parameter),*) $(-> $result)? = $($segment)::+ $(::<$generic>)?;
        });
    )*};
}

/// Like `functions!`, where the first parameter is `self`, so that a call with a dot works too.
macro_rules! methods {
    ($(
        $owner:ident::$name:ident $(::<$generic:ty>)? ($receiver:ty $(, $parameter:ty)*)
        $(-> $result:ty)? $(where T: $bound:path)?;
    )*) => {$(
        compiles!($(where T: $bound)? {
            use $crate::macros::any;
            let _: fn($receiver $(, $parameter)*) $(-> $result)? = $owner::$name $(::<$generic>)?;
            let _ = any::<$receiver>().$name($(any::<$parameter>()),*);
        });
    )*};
}

/// `Name { Unit = 0, Tuple(Type), Struct { field: Type } }` is an enum with these variants and no
/// others. The numbers are what a cast gives, where the enum allows one.
macro_rules! enums {
    ($($name:ident {$(
        $variant:ident $(($payload:ty))? $({ $($field:ident: $type:ty),* $(,)? })?
        $(= $number:literal)?
    ),* $(,)?})*) => {$(
        compiles!({
            use $crate::macros::any;
            match any::<$name>() {$(
                $name::$variant { .. } => {
                    let _ = $name::$variant
                        $((any::<$payload>()))?
                        $({ $($field: any::<$type>()),* })?;
                }
            )*}
        });
        $($(const _: () = assert!($name::$variant as isize == $number);)?)*
    )*};
}

/// `Type: Trait, Trait where T: Bound;` is a type with at least these traits.
macro_rules! implements {
    ($($type:ty: $($trait:path),+ $(where T: $bound:path)?;)*) => {$(
        compiles!($(where T: $bound)? {
            fn holds<T, Subject: ?Sized $(+ $trait)+>() {}
            holds::<T, $type>();
        });
    )*};
}
