// This release of the package names a declaration file that it does not ship.
declare module "onnxruntime-node" {
  import * as runtime from "onnxruntime-common";

  export * from "onnxruntime-common";
  export default runtime;
}
