// AssemblyScript has these built in, and the kernel's build drops their imports.
export type i32 = number;
export type f32 = number;
export type f64 = number;
